version: 1
name: "A matmul to which a constant of a larger shape is added gives unwritten memory."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -1.03125 at element 0, found 1.3660283245605268e-35; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    w: f32[2,2] = buffer
    c: f32[1,2] = constant
    x: f32[2,1] = input
    y = aten.mm.default(w, x)
    out = aten.add.Tensor(y, c)
    return out
