version: 1
name: "The exporter's avg_pool3d takes divisor_override and does not use it."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.5625 at element 0, found 0.84375; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,1,1,2] = input
    out = aten.avg_pool3d.default(x, [1, 1, 2], [], [0, 0, 0], False, True, 3)
    return out
