version: 1
name: "RewriteUpsamplePass spaces a bilinear resize's samples by the two sizes and not by the scale factor, which differs where that gives no whole size."
passes: [tosa-fp]
dialect: aten
finding:
  pass: "tosa-reference-model"
  rule: result/values
  reach: wrong-result
  message: expected output 0 to have 0.04017847776412964 at element 49, found -0.21875; 48 of 72 elements differ
  seed: 12
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    x: f32[2,2,2,2] = input
    upsample_bilinear2d = aten.upsample_bilinear2d.vec(x, None, False, [3.0, 1.75]) @ block
    return upsample_bilinear2d
  examples:
    x: f32[2,2,2,2]
