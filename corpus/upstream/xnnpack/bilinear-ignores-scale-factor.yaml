version: 1
name: "A bilinear resize spaces its samples by the two sizes and not by the scale factor, which differs where that gives no whole size."
tags: [common]
passes: [xnnpack]
dialect: aten
finding:
  pass: "executorch-runtime"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.9588648676872253 at element 7, found 1.125; 8 of 9 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[1,1,2,2] = input
    out = aten.upsample_bilinear2d.vec(x, None, False, [1.75, 1.75])
    return out
