version: 1
name: aten.scatter.value_reduce 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[1,4] = input
    result = aten.scatter.value_reduce(x, 0, y, 2.0, reduce="multiply")
    return result
  examples:
    y: i64[1,4](2, 0, 1, 0)
