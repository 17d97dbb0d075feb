version: 1
name: "The exporter's argmax without a dim flattens its operand, so with keepdim the result has one dimension whatever the operand had."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be i64[1,1], found i64[1]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.argmax.default(x, None, True)
    return out
