version: 1
name: "FuseCascadedTransposeOrPermuteOps drops two permutes that cancel, though they made a channels-last input contiguous."
tags: [silent]
passes: [executorch.backends.transforms.fuse_cascaded_transpose_or_permute_ops:FuseCascadedTransposeOrPermuteOps]
dialect: edge
finding:
  rule: layout/dim-order
  node: x
  message: "output 0 after call 1: expected strides [4, 2, 1], found [1, 4, 2], for sizes [2, 2, 2]"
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
