version: 1
name: "var takes a correction of one half for a whole number."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.2173549085855484 at element 0, found 0.190185546875; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    out = aten.var.correction(x, [0], correction=0.5)
    return out
