version: 1
name: "normalize_view_shape takes a view's computed size, which is a graph node, for a SymInt."
passes: [executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteUpPass"
  reported: "https://github.com/pytorch/executorch/pull/22821"
  rule: crash/exception
  reach: isolated
  message: "AttributeError: 'Node' object has no attribute 'node'"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s1: {min: 2, max: 8, hint: 4}
  graph: |
    x: f32[s1,2,1,2] = input
    sym_size = aten.sym_size.int(x, 0)
    permute = aten.permute.default(x, [0, -1, -2, 1])
    view = aten.view.default(permute, [sym_size, -1, 2])
    permute_1 = aten.permute.default(view, [0, 2, 1])
    return permute_1
  examples:
    x: f32[4,2,1,2]
