version: 1
name: "A power of int32 values is rounded as a float32 would be."
passes: [examples/flows/openvino.py:flow]
dialect: aten
finding:
  pass: "openvino"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1977326743 at element 1, found 1977326720; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i32[2] = input
    out = aten.pow.Tensor_Scalar(x, 11)
    return out
  examples:
    x: i32[2](3, 7)
