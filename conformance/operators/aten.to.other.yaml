version: 1
name: aten.to.other 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[3] = input
    result = aten.to.other(x, y)
    return result
  examples:
    y: i64[3](2, 0, 1)
