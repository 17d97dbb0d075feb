version: 1
name: "The exporter's scatter_reduce maps \"mean\" to no reduction, so the last value wins."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 4.333333492279053 at element 0, found 8.0; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    i: i64[2] = input
    s: f32[2] = input
    out = aten.scatter_reduce.two(x, 0, i, s, "mean")
    return out
  examples:
    i: i64[2](0)
    s: f32[2](4, 8)
