version: 1
name: aten.index_put.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,4]{16,1,4,1} = input
    y: i64[1] = input
    z: f32[4] = input
    index_put = aten.index_put.default(x, [None, y], z)
    return index_put
  examples:
    x: f32[1,1,4,4]{16,1,4,1}(0.843, -1.694, -1.737, -1.5, -1.164, 1.004, -1.979, -0.054, -1.028, -1.934, 0.215, 1.136, -1.478, 0.567, 0.897, 0.235)
    y: i64[1](0)
    z: f32[4](1.75, -1.875, -1.875, 0.25)
---
version: 1
name: aten.index_put.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    y: i64[1] = input
    z: f32[1] = input
    index_put = aten.index_put.default(x, [y], z, True)
    return index_put
  examples:
    x: f32[2](-1.875, 1)
    y: i64[1]
    z: f32[1](1.125)
---
version: 1
name: aten.index_put.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[1,3,2,2] = input
    y: i64[1] = input
    z: i64[1] = input
    x_1: bf16[2] = input
    index_put = aten.index_put.default(x, [None, z, y], x_1)
    return index_put
  examples:
    x: bf16[1,3,2,2](-0.25, -1.6875, -1.5625, 1.125, 0, 1.1875, -0.3125, 0.625, -1.6875, 0.3125, -0.875, -0.75)
    x_1: bf16[2](1, -1.5)
    y: i64[1]
    z: i64[1]
