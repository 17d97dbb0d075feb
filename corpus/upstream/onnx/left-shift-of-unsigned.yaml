version: 1
name: "The exporter's left shift casts its result to the signed dtype of the same width, also for an unsigned operand."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be u8[2], found i8[2]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: u8[2] = input
    out = aten.__lshift__.Scalar(x, 1)
    return out
