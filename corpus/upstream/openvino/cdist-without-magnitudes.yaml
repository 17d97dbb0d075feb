version: 1
name: "cdist is wrong for a p other than 2: with 1 it gives NaN where an element of the difference is negative."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  reported: "https://github.com/openvinotoolkit/openvino/issues/38239"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 5.3125 at element 0, found nan; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    y: f32[2,2] = input
    out = aten._cdist_forward.default(x, y, 1.0, 2)
    return out
  examples:
    y: f32[2,2](3, 4, 5, 7)
