version: 1
name: aten.floor.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1] = input
    floor = aten.floor.default(x)
    return floor
  examples:
    x: f32[3,1,4,1](-0.675, 1.569, -0.589, -1.256, 1.085, 1.379, 0.296, -1.217, 0.878, -0.089, -1.088, -1.405)
---
version: 1
name: aten.floor.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[4,3] = input
    floor = aten.floor.default(x)
    return floor
  examples:
    x: i32[4,3](0, 4, 1, 2, 5, -2, -3, -3, 4, -1, 3, 2)
---
version: 1
name: aten.floor.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    floor = aten.floor.default(x)
    return floor
  examples:
    x: f32[2,3,2](1, 0.5, 2, -2, -0.5, 0.5, -2, -1.5, -1.5, -0.5, 1, 2)
