version: 1
name: "PropagateViewCopyPermuteUpPass rebuilds a cat from all_input_nodes, which lists an operand that is joined twice only once."
tags: [silent]
passes: [executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass]
dialect: edge
finding:
  rule: result/shape
  node: aten_cat_default
  message: "output 0 after call 1: expected [2, 2, 3], found [2, 2, 2]"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[2,1,2] = input
    y: f32[2,1,2] = input
    cat = aten.cat.default([x, y, x], 1)
    permute = aten.permute.default(cat, [0, 2, 1])
    return permute
  examples:
    x: f32[2,1,2]
    y: f32[2,1,2]
