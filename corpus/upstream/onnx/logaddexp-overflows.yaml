version: 1
name: "The exporter's logaddexp takes each exponential as it is, which overflows from 89 on."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 100.31326293945312 at element 0, found inf; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    y: f32[2] = input
    out = aten.logaddexp.default(x, y)
    return out
  examples:
    x: f32[2](100, 1)
    y: f32[2](99, 2)
