version: 1
name: aten.gather.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: i64[4,2] = input
    gather = aten.gather.default(x, 1, y)
    return gather
  examples:
    x: f32[4,3](1.307, -1.861, -0.24, 0.768, 0.647, -1.088, -0.496, 1.237, 1.374, 0.653, 0.989, 0.893)
    y: i64[4,2](1, 0, 0, 2, 2, 2, 1, 0)
---
version: 1
name: aten.gather.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,3] = input
    y: i64[1,1,3,3]{9,1,3,1} = input
    gather = aten.gather.default(x, -1, y)
    return gather
  examples:
    x: f32[1,1,4,3](0.25, 2, 1, 0, -1.875, 0.125, -0.1875, -1.0625, 0.4375, -1.6875, 1.6875, 1.6875)
    y: i64[1,1,3,3]{9,1,3,1}(1, 0, 2, 0, 2, 0, 0, 0, 2)
---
version: 1
name: aten.gather.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1]{4,1,1,1} = input
    y: i64[2,1,4,1] = input
    gather = aten.gather.default(x, 3, y)
    return gather
  examples:
    x: f32[3,1,4,1]{4,1,1,1}(-0.375, 1.895, -1.814, -1.522, 0.395, 1.794, 0.983, -0.795, -0.649, -0.51, -1.936, 1.779)
    y: i64[2,1,4,1](0)
---
version: 1
name: aten.gather.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[3,1,4] = input
    y: i64[2,1,4] = input
    gather = aten.gather.default(x, 0, y)
    return gather
  examples:
    x: i32[3,1,4](2, 5, -2, 3, 2, 4, -4, 0, 4, 5, -1, 3)
    y: i64[2,1,4](2, 2, 1, 2, 1, 0, 0, 1)
