version: 1
name: "RemovePermutesAroundElementwiseOps iterates over the dims of a mean, which may be None."
passes: [executorch.backends.transforms.remove_permutes_around_elementwise_ops:RemovePermutesAroundElementwiseOps]
dialect: edge
finding:
  pass: "executorch.backends.transforms.remove_permutes_around_elementwise_ops:RemovePermutesAroundElementwiseOps"
  rule: crash/exception
  reach: isolated
  message: "TypeError: 'NoneType' object is not iterable"
  seed: 7731
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,1,1] = input
    permute = aten.permute.default(x, [0, 3, 1, 2])
    mean = aten.mean.dim(permute, None, True)
    view = aten.view.default(mean, [1, -1])
    return view
  examples:
    x: f32[1,1,1,1]
