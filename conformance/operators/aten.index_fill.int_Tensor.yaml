version: 1
name: aten.index_fill.int_Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[3] = input
    z: f32[] = input
    result = aten.index_fill.int_Tensor(x, 0, y, z)
    return result
  examples:
    y: i64[3](2, 0, 1)
