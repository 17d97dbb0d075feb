version: 1
name: "int64 is computed in 32 bits, so a larger value wraps round."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  reported: "https://github.com/openvinotoolkit/openvino/issues/35823"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 3000000001 at element 0, found -1294967295; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    out = aten.add.Tensor(x, 1)
    return out
  examples:
    x: i64[2](3000000000, 5)
