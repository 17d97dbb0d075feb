version: 1
name: aten.scatter_reduce.two 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[3,3] = input
    z: f32[3,4] = input
    scatter_reduce = aten.scatter_reduce.two(x, 1, y, z, "mean")
    return scatter_reduce
  examples:
    x: f32[3,4](0.875, 0.875, -0.8125, -1.875, 0.0625, -1.1875, -1.1875, 1.3125, -1.4375, 1.875, 0.125, 0.1875)
    y: i64[3,3](3, 0, 2, 3, 1, 0, 0, 3, 0)
    z: f32[3,4](0.976, -1.55, -1.992, 1.686, 0.105, 1.581, -1.575, -1.377, 0.522, 0.062, 1.584, -1.037)
---
version: 1
name: aten.scatter_reduce.two 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    y: i64[1,1,3]{3,1,1} = input
    z: f32[1,1,3]{1,3,1} = input
    scatter_reduce = aten.scatter_reduce.two(x, -3, y, z, "prod", include_self=False)
    return scatter_reduce
  examples:
    x: f32[1,4,3](0.138, 0.542, -1.079, -1.221, 0.499, 0.442, -1.2, -0.183, -1.964, 0.034, 0.583, 1.995)
    y: i64[1,1,3]{3,1,1}(0)
    z: f32[1,1,3]{1,3,1}(-1.375, -0.5, -0.375)
---
version: 1
name: aten.scatter_reduce.two 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,2,3] = input
    y: i64[1,1,2,3] = input
    z: f32[1,1,2,3] = input
    scatter_reduce = aten.scatter_reduce.two(x, 3, y, z, "amin", include_self=False)
    return scatter_reduce
  examples:
    x: f32[1,4,2,3](-1.667, -0.676, -0.753, 0.837, 1.083, -0.176, 0.997, -0.103, -0.46, 0.148, -0.983, -0.296, 0.486, 0.61, 0.862, 1.118, -1.743, -1.021, 1.885, 1.419, 1.871, -0.84, 1.574, -0.917)
    y: i64[1,1,2,3](2, 1, 2, 0, 2, 2)
    z: f32[1,1,2,3](-0.489, -1.992, 1.9, 1.118, 1.673, 0.73)
---
version: 1
name: aten.scatter_reduce.two 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[3,1] = input
    z: f32[3,1] = input
    scatter_reduce = aten.scatter_reduce.two(x, -2, y, z, "sum")
    return scatter_reduce
  examples:
    x: f32[3,4](1, -1.5, 0.875, 0.125, -1.375, -0.8125, -1.3125, 1.625, 1.375, -0.1875, -1.4375, 0.125)
    y: i64[3,1](2, 1, 0)
    z: f32[3,1](1.563, 0.33, 0.655)
---
version: 1
name: aten.scatter_reduce.two 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[3,3] = input
    y: i64[2,1] = input
    z: i32[2,2] = input
    scatter_reduce = aten.scatter_reduce.two(x, 1, y, z, "mean", include_self=False)
    return scatter_reduce
  examples:
    x: i32[3,3](-8, -3, 6, -5, 0, -1, 0, -2, -5)
    y: i64[2,1](2, 0)
    z: i32[2,2](-3, 2, -6, -5)
