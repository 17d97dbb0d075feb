version: 1
name: aten.scatter_add.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    y: i64[2,3] = input
    z: f32[2,3] = input
    scatter_add = aten.scatter_add.default(x, 0, y, z)
    return scatter_add
  examples:
    x: f32[3,3](-1.372, 0.447, 1.859, -1.862, 1.534, -1.374, -1.365, -1.836, 1.243)
    y: i64[2,3](1, 2, 1, 0, 0, 0)
    z: f32[2,3](0.053, 0.696, -0.502, -1.3, -1.176, 0.319)
---
version: 1
name: aten.scatter_add.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: i64[1,3] = input
    z: f32[1,3]{1,1} = input
    scatter_add = aten.scatter_add.default(x, -2, y, z)
    return scatter_add
  examples:
    x: f32[4,3](1.5625, 0.9375, 0.5, -0.8125, -2, 1.875, 0, 0.4375, 1.5, -1.375, 0.1875, -1)
    y: i64[1,3](3, 2, 2)
    z: f32[1,3]{1,1}(-0.625, 0.125, 0.75)
---
version: 1
name: aten.scatter_add.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,1,3] = input
    y: i64[4,1,1,1] = input
    z: f32[4,1,1,1] = input
    scatter_add = aten.scatter_add.default(x, 2, y, z)
    return scatter_add
  examples:
    x: f32[4,1,1,3](0.9375, -1.8125, -1.375, -0.1875, -1.6875, 0.4375, 0.9375, -0.875, -1.375, 0.5625, 1.0625, -1.3125)
    y: i64[4,1,1,1](0)
    z: f32[4,1,1,1](-0.1875, 1.625, -0.125, 2)
---
version: 1
name: aten.scatter_add.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[3,4] = input
    y: i64[3,2] = input
    z: i16[3,3] = input
    scatter_add = aten.scatter_add.default(x, 1, y, z)
    return scatter_add
  examples:
    x: i16[3,4](-4, -8, 6, -6, -1, 6, 1, -3, 1, -8, -7, 8)
    y: i64[3,2](0, 3, 0, 1, 3, 2)
    z: i16[3,3](3, -7, -1, 3, -8, 1, 7, -8, 2)
