version: 1
name: "round drops its decimals."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  reported: "https://github.com/openvinotoolkit/openvino/issues/37953"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.699999988079071 at element 1, found 1.0; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.round.decimals(x, decimals=1)
    return out
