version: 1
name: aten.take_along_dim.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[1,4] = input
    result = aten.take_along_dim.default(x, y, 0)
    return result
  examples:
    y: i64[1,4](2, 0, 1, 0)
