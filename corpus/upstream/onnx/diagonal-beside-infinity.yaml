version: 1
name: "The exporter's diagonal multiplies by a mask and sums, so an infinity off the diagonal gives NaN."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 3.0 at element 1, found nan; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    out = aten.diagonal.default(x)
    return out
  examples:
    x: f32[2,2](1, -inf, 2, 3)
