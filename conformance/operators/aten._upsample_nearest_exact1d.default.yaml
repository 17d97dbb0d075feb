version: 1
name: aten._upsample_nearest_exact1d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,5] = input
    result = aten._upsample_nearest_exact1d.default(x, [7])
    return result
