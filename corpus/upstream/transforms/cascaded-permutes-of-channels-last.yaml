version: 1
name: "FuseCascadedTransposeOrPermuteOps drops two permutes that cancel, though they made a channels-last input contiguous."
passes: [executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops:FuseCascadedTransposeOrPermuteOps]
dialect: edge
finding:
  pass: "executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops:FuseCascadedTransposeOrPermuteOps"
  rule: layout/dim-order
  reach: isolated
  node: x
  message: expected output 0 to be laid out as i32[2,2,2], found i32[2,2,2]{1,4,2}
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i32[2,2,2]{1,4,2} = input
    permute = aten.permute.default(x, [0, 2, 1])
    permute_1 = aten.permute.default(permute, [0, 2, 1])
    return permute_1
  examples:
    x: i32[2,2,2]{1,4,2}
