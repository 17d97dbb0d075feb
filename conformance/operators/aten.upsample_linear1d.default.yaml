version: 1
name: aten.upsample_linear1d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,5] = input
    result = aten.upsample_linear1d.default(x, [7], False)
    return result
