version: 1
name: "MeanToSumDiv divides by a tensor of shape [1], which turns a 0-d mean into a 1-d one."
passes: [executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv]
dialect: edge
finding:
  pass: "executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv"
  rule: result/shape
  reach: isolated
  node: aten_div_tensor
  message: expected output 0 to be f32[], found f32[1]
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1] = input
    mean = aten.mean.dim(x, [0])
    return mean
  examples:
    x: f32[1]
