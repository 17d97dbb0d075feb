version: 1
name: "Conv1dUnsqueezePass unsqueezes a weight in place, then takes a second convolution that shares it for a 2-d one and skips it."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass"
  rule: crash/exception
  reach: fails
  message: "AssertionError: Attempting to convert non-NHWC compatible node to NHWC"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    w: f32[1,1,2] = parameter
    x: f32[1,1,2] = input
    y: f32[1,1,3] = input
    a = aten.conv1d.default(x, w)
    b = aten.conv1d.default(y, w)
    return a, b
