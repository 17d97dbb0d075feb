version: 1
name: aten.scatter.src 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,2,3]{6,1,3,1} = input
    y: i64[2,1,2,3] = input
    z: f32[2,1,2,3] = input
    scatter = aten.scatter.src(x, 1, y, z)
    return scatter
  examples:
    x: f32[2,1,2,3]{6,1,3,1}(0.5625, 1.9375, -2, 1.5625, -1.6875, 0.4375, 0.9375, -1.625, -1.8125, -1.4375, -0.4375, 1.3125)
    y: i64[2,1,2,3](0)
    z: f32[2,1,2,3](-0.68, -0.565, -1.765, 1.113, 0.363, -1.3, -0.668, 0.168, 1.761, -1.793, 1.332, -0.256)
---
version: 1
name: aten.scatter.src 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: i64[3,1,4] = constant(table)
    x: f32[3,2,4] = input
    y: f32[3,1,4] = input
    scatter = aten.scatter.src(x, -3, c_table, y)
    return scatter
  state:
    table: i64[3,1,4](1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0)
  examples:
    x: f32[3,2,4](1.076, -0.74, -0.417, -0.54, -1.651, 1.74, -1.164, -0.86, -0.508, -1.542, -1.98, 1.5, -1.842, -0.799, -0.093, 0.453, 1.52, 0.736, 1.106, -0.159, -1.657, 0.624, -0.41, -1.868)
    y: f32[3,1,4](-1, -0.125, -0.75, 1.75, -0.75, -0.875, 0, -1.8125, 0.0625, 1.9375, -0.5625, -1.75)
---
version: 1
name: aten.scatter.src 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,1,4] = input
    y: i64[3,1,1,4]{4,1,4,1} = input
    z: f32[3,1,1,4]{4,1,4,1} = input
    scatter = aten.scatter.src(x, 2, y, z)
    return scatter
  examples:
    x: f32[3,1,1,4](0.134, -1.095, 0.166, -1.593, -0.276, 1.424, 0.744, 1.827, -0.905, 0.478, 1.411, 1.186)
    y: i64[3,1,1,4]{4,1,4,1}(0)
    z: f32[3,1,1,4]{4,1,4,1}(-0.315, 0.167, 0.753, -1.135, -0.349, 0.752, -1.384, 0.364, 1.225, -1.456, 1.086, 0.598)
---
version: 1
name: aten.scatter.src 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,3] = input
    y: i64[4,1] = input
    z: u8[4,1] = input
    scatter = aten.scatter.src(x, -1, y, z)
    return scatter
  examples:
    x: u8[4,3](0, 4, 5, 4, 3, 1, 2, 2, 2, 4, 4, 3)
    y: i64[4,1](1, 2, 0, 0)
    z: u8[4,1](4, 2, 4, 4)
