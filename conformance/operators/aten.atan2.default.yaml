version: 1
name: aten.atan2.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2] = input
    y: f32[2] = input
    atan2 = aten.atan2.default(x, y)
    return atan2
  examples:
    x: f32[3,1,2,2](1.1875, -0.625, 1.0625, 1, 0.625, 0.375, 0.625, -0.1875, 0.4375, -1.5625, -1, 1.3125)
    y: f32[2](0.961, 0.767)
---
version: 1
name: aten.atan2.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,1] = input
    atan2 = aten.atan2.default(x, y)
    return atan2
  examples:
    x: f32[4,3](0.125, -0.125, 0.4375, -0.625, 0.4375, 2, 1.6875, 0.4375, -0.1875, 1.75, 0.0625, 1)
    y: f32[4,1](1.249, 0.659, 0.86, 1.058)
---
version: 1
name: aten.atan2.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,0,4] = input
    y: f32[2,0,4] = input
    atan2 = aten.atan2.default(x, y)
    return atan2
  examples:
    x: f32[2,0,4]
    y: f32[2,0,4]
