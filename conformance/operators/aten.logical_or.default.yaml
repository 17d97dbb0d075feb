version: 1
name: aten.logical_or.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    y: f32[3,2,2] = input
    logical_or = aten.logical_or.default(x, y)
    return logical_or
  examples:
    x: f32[3,2,2](1.9375, -1.75, 0.5625, 0.375, -0.75, -1.5625, 0.0625, -1.25, -0.4375, -0.625, -1.6875, 0.375)
    y: f32[3,2,2](1.6875, -1.25, -1.6875, -1.0625, 1.375, 1.25, -0.375, -1.625, -0.375, 0.875, -0.875, -0.125)
---
version: 1
name: aten.logical_or.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,1] = input
    logical_or = aten.logical_or.default(x, y)
    return logical_or
  examples:
    x: f32[3,4](-1.197, -0.888, -0.767, -0.624, 1.425, 0.476, 0.586, -0.408, 0.623, 0.297, -1.395, -0.208)
    y: f32[3,1](0.828, -1.436, -1.029)
---
version: 1
name: aten.logical_or.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2,1] = input
    y: i16[3,1,2,2,1] = input
    logical_or = aten.logical_or.default(x, y)
    return logical_or
  examples:
    x: f32[3,1,2,2,1](1.6875, -0.3125, -1.5, 1.4375, 0.3125, 0.5, -0.3125, 1.375, -0.4375, 0.125, -1.875, -1.4375)
    y: i16[3,1,2,2,1](3, 0, -1, 5, 2, 3, 3, 0, -2, -4, -3, -1)
