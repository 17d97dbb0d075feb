version: 1
name: "The exporter's mul reads the dtype of its first operand, and raises where that is a number."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: crash/exception
  reach: fails
  message: "AttributeError: 'float' object has no attribute 'dtype'"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    mul = aten.mul.Tensor(0.1, x)
    return mul
  examples:
    x: f32[4,3]
