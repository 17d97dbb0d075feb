version: 1
name: "maximum, max, relu and max_pool2d skip a NaN, where PyTorch passes it on."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have nan at element 0, found 1.0; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    out = aten.maximum.default(x, y)
    return out
  examples:
    x: f32[2](nan, 1)
    y: f32[2](1, nan)
