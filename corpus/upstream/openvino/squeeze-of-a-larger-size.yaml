version: 1
name: "squeeze of a dimension whose size is not 1 gives a tensor of another shape, where PyTorch does nothing."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[2,2], found f32[0]{0}
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.squeeze.dim(x, 0)
    return out
