version: 1
name: "RemovePermutesAroundElementwiseOps gives a constant of lower rank a view where it needs a permute, so its elements stay in the old order."
passes: [executorch.backends.transforms.remove_permutes_around_elementwise_ops:RemovePermutesAroundElementwiseOps]
dialect: edge
finding:
  pass: "executorch.backends.transforms.remove_permutes_around_elementwise_ops:RemovePermutesAroundElementwiseOps"
  rule: result/values
  reach: isolated
  node: aten_mul_tensor
  message: expected output 0 to have 1.375 at element 2, found -1.625; 8 of 16 elements differ
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    c_table: f32[2,2] = input
    y: f32[2,2,2,2] = input
    permute = aten.permute.default(y, [0, 1, 3, 2])
    mul = aten.mul.Tensor(permute, c_table)
    permute_1 = aten.permute.default(mul, [0, 1, 3, 2])
    return permute_1
  examples:
    c_table: f32[2,2]
    y: f32[2,2,2,2]
