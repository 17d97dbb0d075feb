version: 1
name: "PropagateViewCopyPermuteUpPass rebuilds a cat from all_input_nodes, which lists an operand that is joined twice only once."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass"
  rule: result/fails-to-run
  reach: fails
  message: "on the runtime: RuntimeError: shape '[2, 2, 3]' is invalid for input of size 8"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,1,2] = input
    y: f32[2,1,2] = input
    cat = aten.cat.default([x, y, x], 1)
    permute = aten.permute.default(cat, [0, 2, 1])
    return permute
  examples:
    x: f32[2,1,2]
    y: f32[2,1,2]
