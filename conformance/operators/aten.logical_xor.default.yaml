version: 1
name: aten.logical_xor.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    logical_xor = aten.logical_xor.default(x, y)
    return logical_xor
  examples:
    x: f32[4,3](0.25, 0.1875, -0.625, 0.6875, 1.0625, 0.25, -1.75, -0.3125, -1.25, -0.5, -0.1875, -0.875)
    y: f32[4,3](1, 1.5625, 0.8125, -0.375, -1.4375, 1, 1.6875, -0.6875, -0.1875, -0.1875, 1.5625, 1.125)
---
version: 1
name: aten.logical_xor.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[] = input
    logical_xor = aten.logical_xor.default(x, y)
    return logical_xor
  examples:
    x: f32[3,4](0.375, -0.125, 0.875, 0.6875, -0.4375, 1.5, 0.9375, -1.0625, -1.6875, -0.4375, 1.4375, 0.75)
    y: f32[](-1.75)
---
version: 1
name: aten.logical_xor.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[2,3] = input
    y: f16[2,3] = input
    logical_xor = aten.logical_xor.default(x, y)
    return logical_xor
  examples:
    x: f16[2,3](2, -0.375, -1.0625, -1.625, 0.25, 0.4375)
    y: f16[2,3](-0.6875, -0.8125, -1.375, -1.9375, -1.5, 0.75)
