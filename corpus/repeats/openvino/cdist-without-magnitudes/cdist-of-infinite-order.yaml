version: 1
name: "cdist with an infinite p gives ones and not the largest difference."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 6.3125 at element 1, found 1.0; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    y: f32[2,2] = input
    out = aten._cdist_forward.default(x, y, inf, 2)
    return out
  examples:
    y: f32[2,2](3, 4, 5, 7)
