version: 1
name: aten.upsample_nearest2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    result = aten.upsample_nearest2d.default(x, [5, 7])
    return result
