version: 1
name: "CanonicalizeViewCopyPermutePass takes a merged view's sizes from metadata, so a symbolic one becomes an argument that no node computes."
passes: [executorch.backends.transforms.canonicalize_view_copy_permute_pass:CanonicalizeViewCopyPermutePass]
dialect: edge
finding:
  pass: "executorch.backends.transforms.canonicalize_view_copy_permute_pass:CanonicalizeViewCopyPermutePass"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's0' is not defined"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, hint: 4}
  graph: |
    x: f32[s0,1,1,1] = input
    y: f32[s0,1,1,1] = input
    sym_size = aten.sym_size.int(x, 0)
    view = aten.view.default(y, [sym_size, 1, -1])
    view_1 = aten.view.default(view, [sym_size, 1, 1])
    return view_1
  examples:
    x: f32[4,1,1,1]
    y: f32[4,1,1,1]
