version: 1
name: "The exporter's div with a rounding mode divides integers in float32, which loses the low bits of those above 2 to the 24th."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 16777217 at element 0, found 16777216; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    y: i64[2] = input
    out = aten.div.Tensor_mode(x, y, rounding_mode="floor")
    return out
  examples:
    x: i64[2](16777217, 33554435)
    y: i64[2](1)
