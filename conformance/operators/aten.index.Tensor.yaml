version: 1
name: aten.index.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    y: i64[4] = input
    index = aten.index.Tensor(x, [None, y])
    return index
  examples:
    x: f32[3,2,2](1.232, 0.851, 0.714, 0.24, 1.818, 1.738, -0.169, 1.474, 0.212, -0.846, -0.216, 0.291)
    y: i64[4](-2, 0, 1, -2)
---
version: 1
name: aten.index.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: i64[4,1] = input
    index = aten.index.Tensor(x, [y])
    return index
  examples:
    x: f32[4,3](-1.25, -0.6875, 1.6875, -1, 1.0625, 0.3125, 0.125, 1.1875, -1.8125, 0.75, -0.9375, 1.875)
    y: i64[4,1](-2, -4, 2, -1)
---
version: 1
name: aten.index.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i32[1] = input
    z: i64[1] = input
    index = aten.index.Tensor(x, [z, y])
    return index
  examples:
    x: f32[3,4](1.5, 1.5, 1.375, 0.875, 0.5625, -1.5, -0.625, -1.125, 0.75, -1.3125, 1.0625, -1.0625)
    y: i32[1](0)
    z: i64[1]
