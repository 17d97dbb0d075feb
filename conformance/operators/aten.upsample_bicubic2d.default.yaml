version: 1
name: aten.upsample_bicubic2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    result = aten.upsample_bicubic2d.default(x, [5, 7], False)
    return result
