version: 1
name: "MeanToSumDiv iterates over the dim argument, which is None for a mean over all dimensions."
passes: [executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv]
dialect: edge
finding:
  pass: "executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv"
  rule: crash/exception
  reach: isolated
  message: "TypeError: 'NoneType' object is not iterable"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    mean = aten.mean.dim(x, None)
    return mean
  examples:
    x: f32[1]
