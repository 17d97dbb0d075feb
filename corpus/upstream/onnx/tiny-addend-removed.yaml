version: 1
name: "The exporter's optimiser takes an addend as small as 1e-9 for zero, and removes the addition."
tags: [common]
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 9.999999717180685e-10 at element 0, found 0.0; 2 of 2 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    out = aten.add.Tensor(x, 1e-09)
    return out
  examples:
    x: f32[2](0)
