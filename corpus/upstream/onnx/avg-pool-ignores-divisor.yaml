version: 1
name: "The exporter's avg_pool2d takes divisor_override and does not use it."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.5625 at element 3, found 0.78125; 4 of 4 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2,3,2] = input
    avg_pool2d = aten.avg_pool2d.default(x, [3, 2], [], [0, 0], True, True, 3)
    return avg_pool2d
  examples:
    x: f32[2,2,3,2]
