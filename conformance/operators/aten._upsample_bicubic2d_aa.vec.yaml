version: 1
name: aten._upsample_bicubic2d_aa.vec 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    result = aten._upsample_bicubic2d_aa.vec(x, [2, 2], False, None)
    return result
