version: 1
name: aten.index_add.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    y: i64[2] = input
    z: f32[2,4] = input
    index_add = aten.index_add.default(x, 0, y, z)
    return index_add
  examples:
    x: f32[4,4](0.25, -0.25, -0.375, -1.8125, -0.0625, -1.5, 0.25, 0.8125, -0.5, -1.4375, -1.6875, 1.875, 1, 0.375, 1.25, -0.4375)
    y: i64[2](1, 2)
    z: f32[2,4](-1.205, -0.396, 1.244, 1.013, -0.308, 1.256, 1.088, 0.508)
---
version: 1
name: aten.index_add.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4] = input
    y: i64[1] = input
    z: f32[1] = input
    index_add = aten.index_add.default(x, -1, y, z, alpha=2)
    return index_add
  examples:
    x: f32[4](-0.6875, 0.9375, -0.8125, 1.375)
    y: i64[1](3)
    z: f32[1](-1.8125)
---
version: 1
name: aten.index_add.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    y: i64[1] = input
    z: f32[2,3,1] = input
    index_add = aten.index_add.default(x, 2, y, z, alpha=2)
    return index_add
  examples:
    x: f32[2,3,2](-1.881, -0.308, 1.681, 0.546, -1.899, 0.711, 0.039, 0.608, 1.365, -1.596, 1.179, 1.127)
    y: i64[1](0)
    z: f32[2,3,1](-1.82, -1.249, 0.065, 1.529, 1.746, -1.011)
---
version: 1
name: aten.index_add.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,4] = input
    y: i64[4] = input
    z: i16[3,4] = input
    index_add = aten.index_add.default(x, -1, y, z)
    return index_add
  examples:
    x: i16[3,4](-6, -4, -2, 0, 7, -8, 4, 4, -2, -8, -4, 5)
    y: i64[4](3, 3, 2, 3)
    z: i16[3,4](4, -1, -2, 7, -7, 2, -1, -2, 8, 6, -6, 2)
