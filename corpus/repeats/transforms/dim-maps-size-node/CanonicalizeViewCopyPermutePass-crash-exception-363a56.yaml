version: 1
name: executorch.backends.transforms.canonicalize_view_copy_permute_pass:CanonicalizeViewCopyPermutePass breaks crash/exception
passes: [executorch.backends.transforms.canonicalize_view_copy_permute_pass:CanonicalizeViewCopyPermutePass]
dialect: edge
finding:
  rule: crash/exception
  message: "AttributeError: 'Node' object has no attribute 'node'"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, max: 8, hint: 2}
  graph: |
    x: i32[s0,4,1,1] = input
    sym_size = aten.sym_size.int(x, 0)
    view = aten.view.default(x, [sym_size, 4, -1, 1, 1])
    permute = aten.permute.default(view, [-3, -4, 3, 4, 0])
    return permute
  examples:
    x: i32[2,4,1,1]
