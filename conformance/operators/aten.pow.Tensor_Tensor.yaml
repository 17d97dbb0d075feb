version: 1
name: aten.pow.Tensor_Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    y: f32[3,1] = input
    pow_1 = aten.pow.Tensor_Tensor(x, y)
    return pow_1
  examples:
    x: f32[2,3,2](0.75, 0.125, 1.3125, 1.125, 0.5, 1.625, 2.0625, 1.25, 1.25, 0.875, 0.3125, 0.1875)
    y: f32[3,1](-0.4375, 1.8125, -1.9375)
---
version: 1
name: aten.pow.Tensor_Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    y: f32[1] = input
    pow_1 = aten.pow.Tensor_Tensor(x, y)
    return pow_1
  examples:
    x: f32[4](0.567, 0.996, 1.795, 1.481)
    y: f32[1](1.5625)
---
version: 1
name: aten.pow.Tensor_Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    y: i8[2,2,3] = input
    pow_1 = aten.pow.Tensor_Tensor(x, y)
    return pow_1
  examples:
    x: f32[2,2,3](0.711, 1.033, 0.83, 1.049, 1.246, 0.754, 1.081, 0.876, 2.069, 1.662, 1.318, 1.255)
    y: i8[2,2,3](-3, 3, -2, 1, 0, 0, -2, 3, 3, 2, 3, 1)
