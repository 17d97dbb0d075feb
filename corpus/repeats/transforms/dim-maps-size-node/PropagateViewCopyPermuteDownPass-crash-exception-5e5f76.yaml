version: 1
name: executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteDownPass breaks crash/exception
passes: [executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteDownPass]
dialect: edge
finding:
  rule: crash/exception
  message: "AttributeError: 'Node' object has no attribute 'node'"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, max: 8, hint: 4}
  graph: |
    x: f32[s0,2,1] = input
    y: f32[s0,2,1,2] = input
    sym_size = aten.sym_size.int(x, 0)
    permute = aten.permute.default(y, [0, 2, 3, 1])
    view = aten.view.default(permute, [sym_size, -1, 2])
    permute_1 = aten.permute.default(view, [0, 2, 1])
    return permute_1
  examples:
    x: f32[4,2,1]
    y: f32[4,2,1,2]
