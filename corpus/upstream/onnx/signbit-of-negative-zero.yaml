version: 1
name: "The exporter's signbit compares with zero, which misses a negative zero."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1 at element 0, found 0; 1 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.signbit.default(x)
    return out
  examples:
    x: f32[2](-0.0, 1)
