version: 1
name: "A power of int64 values is rounded as a float64 would be, on ONNX Runtime."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 558545864083284007 at element 1, found 558545864083284032; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    out = aten.pow.Tensor_Scalar(x, 21)
    return out
  examples:
    x: i64[2](3, 7)
