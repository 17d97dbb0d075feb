version: 1
name: aten.index_copy.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,2] = input
    y: i64[1] = input
    z: f32[1,4,2] = input
    index_copy = aten.index_copy.default(x, 0, y, z)
    return index_copy
  examples:
    x: f32[1,4,2](-1.0625, 1.125, -1.4375, 0.25, 0.25, -0.9375, -0.625, -1.3125)
    y: i64[1](0)
    z: f32[1,4,2](0.0625, -0.6875, 1.3125, -2, 0.8125, 1.875, -0.5, 0.375)
---
version: 1
name: aten.index_copy.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4] = input
    y: i64[1] = input
    z: f32[1] = input
    index_copy = aten.index_copy.default(x, -1, y, z)
    return index_copy
  examples:
    x: f32[4](1.879, -0.282, 0.344, -1.16)
    y: i64[1](3)
    z: f32[1](-0.976)
---
version: 1
name: aten.index_copy.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: i64[4,2,2,1] = input
    y: i64[1] = input
    z: i64[4,2,2,1] = input
    index_copy = aten.index_copy.default(x, 3, y, z)
    return index_copy
  examples:
    x: i64[4,2,2,1](-3, 1, -6, -2, 5, 7, -7, -2, -5, -7, 1, 8, -3, -6, -7, 8)
    y: i64[1](0)
    z: i64[4,2,2,1](8, 3, -8, -8, 8, 3, -7, 2, -3, 3, 1, -4, 6, -1, 7, -8)
---
version: 1
name: aten.index_copy.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: i8[3,1,2,2] = input
    y: i64[1] = input
    z: i8[3,1,2,2]{4,1,2,1} = input
    index_copy = aten.index_copy.default(x, -3, y, z)
    return index_copy
  examples:
    x: i8[3,1,2,2](8, 6, 3, 8, -7, -6, -8, -3, -6, 6, 4, 8)
    y: i64[1](0)
    z: i8[3,1,2,2]{4,1,2,1}(1, 1, -1, -7, 7, 3, 5, -2, -1, -1, 8, -2)
