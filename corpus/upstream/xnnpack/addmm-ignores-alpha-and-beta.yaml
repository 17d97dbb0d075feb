version: 1
name: "The partitioner takes an addmm with alpha and beta, and the backend drops both."
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have -8.3125 at element 2, found -4.390625; 4 of 4 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b: f32[2] = parameter
    w: f32[2,2] = parameter
    x: f32[2,2] = input
    out = aten.addmm.default(b, x, w, beta=0.5, alpha=2.0)
    return out
