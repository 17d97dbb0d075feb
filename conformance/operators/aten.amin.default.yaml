version: 1
name: aten.amin.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    amin = aten.amin.default(x, [2])
    return amin
  examples:
    x: f32[1,4,3](-0.209, -1.972, 1.712, 1.21, 1.984, 0.841, -1.747, -0.25, 1.05, 1.331, 1.239, 1.512)
---
version: 1
name: aten.amin.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,2] = input
    amin = aten.amin.default(x, [0, 1, -1], True)
    return amin
  examples:
    x: f32[1,3,2](0.5, 1, 0.1875, 1.6875, 1.3125, 0.625)
---
version: 1
name: aten.amin.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[3,4,1] = input
    amin = aten.amin.default(x, [0, 1, -1])
    return amin
  examples:
    x: i32[3,4,1](-4, -5, 4, 5, 3, -5, 3, 3, 4, -1, -2, -3)
