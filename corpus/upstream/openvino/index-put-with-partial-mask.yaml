version: 1
name: "index_put aligns a mask of lower rank with the last dimensions and not the first."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be f32[2,2,1], found f32[2,2,2]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2,1] = input
    m: bool[2,2] = input
    v: f32[] = input
    out = aten.index_put.default(x, [m], v)
    return out
  examples:
    m: bool[2,2](1, 0, 0, 1)
