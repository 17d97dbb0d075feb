version: 1
name: executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteDownPass breaks layout/dim-order
passes: [executorch.backends.transforms.propagate_view_copy_permute_pass:PropagateViewCopyPermuteDownPass]
dialect: edge
finding:
  rule: layout/dim-order
  node: x
  message: "output 0 after call 1: expected strides [4, 2, 1], found [1, 1, 2], for sizes [1, 2, 2]"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,2,2]{1,1,2} = input
    permute = aten.permute.default(x, [2, 0, 1])
    permute_1 = aten.permute.default(permute, [1, 2, 0])
    return permute_1
  examples:
    x: f32[1,2,2]{1,1,2}
