version: 1
name: "softplus is computed with a beta of 1, whatever the call gives."
tags: [common]
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.8002063035964966 at element 1, found 1.094851016998291; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    out = aten.softplus.default(x, 2)
    return out
