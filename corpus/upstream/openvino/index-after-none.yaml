version: 1
name: "Two index tensors after a None pick other elements than in PyTorch."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 3.139500141143799 at element 4, found -1.2035000324249268; 3 of 8 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[2,4] = input
    y: i32[2,1] = input
    z: f32[1,4,1] = input
    index = aten.index.Tensor(z, [None, y, x]) @ layers.0.attn
    return index
  examples:
    x: i64[2,4](0, 0, -1, -1, -1, 0, 0, 0)
    y: i32[2,1](1, 3)
    z: f32[1,4,1](-0.77750003, 1.967, -1.2035, 3.1395001)
