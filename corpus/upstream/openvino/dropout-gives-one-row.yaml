version: 1
name: "native_dropout becomes a single tensor, so reading its first result takes that tensor's first row."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[2,2], found f32[2]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    r = aten.native_dropout.default(x, 0.5, False)
    out = getitem(r, 0)
    return out
