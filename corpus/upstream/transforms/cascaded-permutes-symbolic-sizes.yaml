version: 1
name: "FuseCascadedTransposeOrPermuteOps takes its new view's sizes from metadata, so a symbolic one becomes an argument that no node computes."
passes: [executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops:FuseCascadedTransposeOrPermuteOps]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops:FuseCascadedTransposeOrPermuteOps"
  rule: result/fails-to-run
  reach: isolated
  message: "NameError: name 's0' is not defined"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, max: 8, hint: 3}
  graph: |
    x: f32[s0,2,2] = input
    sym_size = aten.sym_size.int(x, 0)
    permute = aten.permute.default(x, [0, 2, 1])
    view = aten.view.default(permute, [sym_size, 2, 1, 2])
    permute_1 = aten.permute.default(view, [0, 3, 2, 1])
    return permute_1
  examples:
    x: f32[3,2,2]
