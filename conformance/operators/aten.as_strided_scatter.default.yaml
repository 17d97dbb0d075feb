version: 1
name: aten.as_strided_scatter.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[4] = input
    result = aten.as_strided_scatter.default(x, y, [4], [3])
    return result
