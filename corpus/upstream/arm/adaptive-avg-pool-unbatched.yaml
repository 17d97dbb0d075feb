version: 1
name: "DecomposeAdaptiveAvgPool2dPass unpacks four sizes from its input, though the partitioner also hands it unbatched images."
passes: [tosa-fp]
finding:
  pass: "executorch.backends.arm._passes.decompose_adaptive_avg_pool2d_pass:DecomposeAdaptiveAvgPool2dPass"
  rule: crash/exception
  reach: fails
  message: "ValueError: not enough values to unpack (expected 4, got 3)"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,1] = input
    _adaptive_avg_pool2d = aten._adaptive_avg_pool2d.default(x, [1, 1])
    return _adaptive_avg_pool2d
  examples:
    x: f32[1,1,1]
