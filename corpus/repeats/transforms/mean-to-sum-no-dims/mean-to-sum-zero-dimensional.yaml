version: 1
name: "executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv breaks crash/exception"
passes: [executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv]
dialect: edge
finding:
  rule: crash/exception
  message: "IndexError: tuple index out of range"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130}
program:
  graph: |
    x: f32[] = input
    mean = aten.mean.dim(x, [0])
    return mean
  examples:
    x: f32[]
