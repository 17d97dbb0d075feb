version: 1
name: executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_avg_pool2d_pass:DecomposeAvgPool2dPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "ValueError: not enough values to unpack (expected 4, got 3)"
  seed: 2701644344
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,4] = input
    avg_pool2d = aten.avg_pool2d.default(x, [1, 3])
    return avg_pool2d
  examples:
    x: f32[1,1,4]
