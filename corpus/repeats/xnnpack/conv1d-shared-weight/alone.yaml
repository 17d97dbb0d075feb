version: 1
name: "Conv1dUnsqueezePass unsqueezes a weight in place, then takes a second convolution that shares it for a 2-d one and skips it."
passes: [executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass]
dialect: edge
finding:
  pass: "executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass"
  rule: op/invalid-arguments
  reach: unknown
  node: aten_convolution_default_1
  message: "edge.aten.convolution.default: input is f32[1,1,1], but needs exactly 4 dimensions"
  seed: 1
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    c_table: f32[1,1,1] = constant(table)
    x: f32[1,1,1] = input
    y: f32[1,1,1] = input
    convolution = aten.convolution.default(x, c_table, None, [1], [0], [1], False, [0], 1)
    convolution_1 = aten.convolution.default(y, c_table, None, [1], [0], [1], False, [0], 1)
    return convolution_1, convolution
  examples:
    x: f32[1,1,1]
    y: f32[1,1,1]
