version: 1
name: aten.minimum.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    minimum = aten.minimum.default(x, y)
    return minimum
  examples:
    x: f32[3,4](1, -1.4375, 0.5, 1.1875, -1.4375, 1.6875, -0.625, -0.9375, -1.5625, 1.25, 1, 1.0625)
    y: f32[3,4](1.746, -0.992, 0.412, 0.284, 1.61, 0.288, 1.383, -0.618, 1.719, -0.562, 1.638, -0.556)
---
version: 1
name: aten.minimum.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3] = input
    y: f32[1,1] = input
    minimum = aten.minimum.default(x, y)
    return minimum
  examples:
    x: f32[2,3](-0.6875, -0.375, 0.375, 1.25, -0.5625, 0.1875)
    y: f32[1,1](-1.25)
---
version: 1
name: aten.minimum.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[1,1,3,3] = input
    y: bf16[1,1,3,3] = input
    minimum = aten.minimum.default(x, y)
    return minimum
  examples:
    x: bf16[1,1,3,3](1.9375, 1.9375, 1.25, -1.3125, -0.125, -1.4375, 1.375, -0.125, -0.375)
    y: bf16[1,1,3,3](1.75, 0.4375, 1.4375, -1.625, -1.4375, 0.875, -1.3125, -0.125, 0.3125)
