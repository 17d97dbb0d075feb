version: 1
name: "The exporter's atan2 gives minus pi for a zero over a negative number, where PyTorch gives pi."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 3.1415927410125732 at element 0, found -3.1415927410125732; 1 of 3 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    y: f32[3] = input
    out = aten.atan2.default(x, y)
    return out
  examples:
    x: f32[3](0, 0, 1)
    y: f32[3](-1, 0, 0)
