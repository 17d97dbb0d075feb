version: 1
name: "The exporter's mean.dim casts to dtype after the mean, so the mean of integers is truncated."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.5 at element 0, found 1.0; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: i32[2] = input
    out = aten.mean.dim(x, [0], dtype=f32)
    return out
  examples:
    x: i32[2](1, 2)
