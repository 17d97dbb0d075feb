version: 1
name: "The exporter's any takes the maximum of integers, which for an empty tensor is the least integer, and so true."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0 at element 0, found 1; 1 of 1 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[0,2] = input
    any_1 = aten.any.default(x)
    return any_1
  examples:
    x: f32[0,2]
