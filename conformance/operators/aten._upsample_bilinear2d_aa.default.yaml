version: 1
name: aten._upsample_bilinear2d_aa.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    result = aten._upsample_bilinear2d_aa.default(x, [2, 3], False)
    return result
