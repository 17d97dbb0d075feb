version: 1
name: "The exporter's optimiser replaces a scatter over every index with its values, though it accumulates."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 5.0 at element 0, found 4.0; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: f32[2] = input
    v: f32[2] = input
    i = aten.arange.default(2)
    out = aten.index_put.default(x, [i], v, True)
    return out
  examples:
    v: f32[2](4, 8)
