version: 1
name: executorch.backends.arm._passes.decompose_adaptive_avg_pool2d_pass:DecomposeAdaptiveAvgPool2dPass breaks crash/exception
passes: [executorch.backends.arm._passes.decompose_adaptive_avg_pool2d_pass:DecomposeAdaptiveAvgPool2dPass]
dialect: edge
finding:
  rule: crash/exception
  reach: fails
  message: "ValueError: not enough values to unpack (expected 4, got 3)"
  seed: 1106064637
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[1,1,1] = input
    _adaptive_avg_pool2d = aten._adaptive_avg_pool2d.default(x, [1, 1])
    return _adaptive_avg_pool2d
  examples:
    x: f32[1,1,1]
