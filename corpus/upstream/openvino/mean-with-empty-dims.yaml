version: 1
name: "mean with an empty list of dims reduces nothing, where PyTorch reduces everything."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[], found f32[2,2]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.mean.dim(x, [])
    return out
