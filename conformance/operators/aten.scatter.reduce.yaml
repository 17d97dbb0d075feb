version: 1
name: aten.scatter.reduce 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[1,4] = input
    z: f32[3,4] = input
    result = aten.scatter.reduce(x, 0, y, z, reduce="add")
    return result
  examples:
    y: i64[1,4](2, 0, 1, 0)
