version: 1
name: aten.pow.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,1,3] = input
    pow_1 = aten.pow.Scalar(1, x)
    return pow_1
  examples:
    x: f32[2,2,1,3](1.25, 0.5625, -0.9375, -0.8125, -1.125, -1.25, -0.125, -1.0625, 0, -0.0625, 1, -0.4375)
---
version: 1
name: aten.pow.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    pow_1 = aten.pow.Scalar(0.5, x)
    return pow_1
  examples:
    x: f32[3,4](1.8125, 0.5, 1.6875, 1, -0.1875, 1.8125, 1.25, -1.0625, 0.0625, 0.8125, -0.25, 1.9375)
---
version: 1
name: aten.pow.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    pow_1 = aten.pow.Scalar(2, x)
    return pow_1
  examples:
    x: f32[3,4](-0.875, -1.25, -1.8125, -1, 1.8125, 0.8125, 1, 1.625, 1.625, -0.625, -0.25, 0.125)
---
version: 1
name: aten.pow.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[2,4,3] = input
    pow_1 = aten.pow.Scalar(1, x)
    return pow_1
  examples:
    x: u8[2,4,3](1, 0, 0, 3, 1, 0, 2, 1, 1, 2, 1, 2, 3, 3, 3, 0, 3, 3, 1, 0, 3, 2, 3, 0)
