version: 1
name: aten.clamp_max.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    y: f32[3,1,4] = input
    clamp_max = aten.clamp_max.Tensor(x, y)
    return clamp_max
  examples:
    x: f32[3,1,4](0.1875, 0.1875, -0.375, -0.875, 1.3125, -1.75, 1.3125, -2, -0.375, -2, -1.4375, -1)
    y: f32[3,1,4](-1.491, -0.722, -1.956, 1.277, 1.958, 0.235, 0.269, -0.847, -1.799, -1.662, -1.604, -0.376)
---
version: 1
name: aten.clamp_max.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1] = input
    y: f32[1,1] = input
    clamp_max = aten.clamp_max.Tensor(x, y)
    return clamp_max
  examples:
    x: f32[2,1](1.5625, -1.6875)
    y: f32[1,1](0.5625)
---
version: 1
name: aten.clamp_max.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[3,4] = input
    y: f32[3,4] = input
    clamp_max = aten.clamp_max.Tensor(x, y)
    return clamp_max
  examples:
    x: f64[3,4](1.875, 0.375, -0.9375, -0.5625, -0.8125, 1.4375, -0.375, -0.25, 1.6875, -1.3125, 0.375, 0.4375)
    y: f32[3,4](1.6875, 0, 0.125, 0.5, -1.125, -0.25, -0.9375, 1.25, 0.625, -1.125, 0.1875, -0.9375)
