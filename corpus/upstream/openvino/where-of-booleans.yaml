version: 1
name: "where gives an empty tensor if one boolean tensor is all three of its operands."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/shape
  reach: wrong-result
  message: expected output 0 to be bool[2,1], found bool[0,0]{0,0}
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: bool[2,1] = input
    out = aten.where.self(x, x, x)
    return out
