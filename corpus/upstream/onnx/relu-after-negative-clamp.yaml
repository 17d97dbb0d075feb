version: 1
name: "The exporter's optimiser merges a relu into the clamp before it by raising only the lower bound, so a negative upper one still wins."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.0 at element 0, found -1.0; 3 of 3 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    y = aten.clamp.default(x, -3.0, -1.0)
    out = aten.relu.default(y)
    return out
  examples:
    x: f32[3](-5, -2, 1)
