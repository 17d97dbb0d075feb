version: 1
name: aten._upsample_nearest_exact3d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3,2] = input
    result = aten._upsample_nearest_exact3d.default(x, [3, 4, 3])
    return result
