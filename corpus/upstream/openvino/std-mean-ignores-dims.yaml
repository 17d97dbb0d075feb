version: 1
name: "std_mean.correction gives a result of another shape than its dims call for."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[2], found f32[]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    r = aten.std_mean.correction(x, [1], correction=1)
    out = getitem(r, 0)
    return out
