version: 1
name: "The exporter's logit clamps twice in a row, so with an eps above one half a small operand ends at the other bound."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.8472978472709656 at element 0, found -0.8472977876663208; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    out = aten.logit.default(x, 0.7)
    return out
  examples:
    x: f32[2](0, 0.9)
