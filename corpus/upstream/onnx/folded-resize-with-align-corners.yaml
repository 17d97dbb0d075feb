version: 1
name: "The exporter's optimiser folds a resize of a constant with align_corners and a fractional scale to other values than the runtime computes."
passes: [onnxruntime]
dialect: aten
finding:
  pass: "onnxruntime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 1.875 at element 44, found 1.649999976158142; 32 of 48 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    c__to_copy_1: f32[2,2,2,2] = constant(_to_copy_1)
    upsample_bilinear2d = aten.upsample_bilinear2d.vec(c__to_copy_1, None, True, [1.75, 2.0])
    return upsample_bilinear2d
