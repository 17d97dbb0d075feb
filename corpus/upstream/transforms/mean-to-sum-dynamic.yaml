version: 1
name: "MeanToSumDiv passes a symbolic count of elements to full as if it were a number."
passes: [executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv]
dialect: edge
finding:
  pass: "executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv"
  rule: crash/exception
  reach: isolated
  message: "AssertionError: a.node.constant should not be None"
  seed: 2
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  symbols:
    s0: {min: 2, hint: 4}
  graph: |
    x: f32[s0,1] = input
    mean = aten.mean.dim(x, [0])
    return mean
  examples:
    x: f32[4,1]
