version: 1
name: "The exporter's copy casts its source and does not expand it to the destination's shape."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[4], found f32[1]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    y: f32[1] = input
    copy = aten.copy.default(x, y)
    return copy
  examples:
    x: f32[4]
    y: f32[1]
