version: 1
name: aten.relu.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    relu = aten.relu.default(x)
    return relu
  examples:
    x: f32[3,4](-1.5, -1.9375, -0.4375, 0.625, 1.3125, -0.625, 0.9375, -0.0625, -1.9375, -0.375, -0.1875, 0.9375)
---
version: 1
name: aten.relu.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,3] = input
    relu = aten.relu.default(x)
    return relu
  examples:
    x: i8[4,3](5, 1, 5, -1, -1, -4, 2, -1, 3, -3, -1, 0)
---
version: 1
name: aten.relu.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    relu = aten.relu.default(x)
    return relu
  examples:
    x: f32[3,4](2, 1, 2, 0, -1.5, -2, -1.5, -0.5, 0.5, 1, -2, 0.5)
