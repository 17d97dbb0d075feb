version: 1
name: "linspace gives float32 where the call asks for integers."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/dtype
  reach: wrong-result
  message: expected output 0 to be i64[3], found f32[3]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i64[3] = input
    a = aten.linspace.default(-1.5, 4.5, 3, dtype=i64)
    out = aten.add.Tensor(x, a)
    return out
