version: 1
name: "RemovePermutesAroundElementwiseOps removes the copies that made a channels-last input contiguous, so the output changes its dim order."
passes: [executorch.backends.transforms.remove_permutes_around_elementwise_ops:RemovePermutesAroundElementwiseOps]
dialect: edge
finding:
  pass: "executorch.backends.transforms.remove_permutes_around_elementwise_ops:RemovePermutesAroundElementwiseOps"
  rule: layout/dim-order
  reach: isolated
  node: aten_mul_tensor
  message: expected output 0 to be laid out as f32[1,2,2,2], found f32[1,2,2,2]{8,1,4,2}
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: f32[1,1,2,2] = input
    y: f32[1,2,2,2]{8,1,4,2} = input
    permute = aten.permute.default(y, [0, 2, 3, 1])
    mul = aten.mul.Tensor(permute, b_total)
    permute_1 = aten.permute.default(mul, [0, 3, 1, 2])
    return permute_1
  examples:
    b_total: f32[1,1,2,2]
    y: f32[1,2,2,2]{8,1,4,2}
