version: 1
name: "Arithmetic on uint8 saturates, where PyTorch wraps round."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  reported: "https://github.com/openvinotoolkit/openvino/issues/35639"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 254 at element 1, found 0; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: u8[2] = input
    out = aten.sub.Tensor(x, 4)
    return out
  examples:
    x: u8[2](1, 2)
