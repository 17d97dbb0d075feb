version: 1
name: "all over several dimensions reduces only one of them."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be bool[], found bool[2]
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2,2] = input
    out = aten.all.dims(x, [0, 1])
    return out
