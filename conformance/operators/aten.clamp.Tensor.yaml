version: 1
name: aten.clamp.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    clamp = aten.clamp.Tensor(x, y)
    return clamp
  examples:
    x: f32[3,4](-1, -0.75, 0.9375, 0.4375, 0.8125, -1.5625, -0.4375, -1.25, -0.75, -1.5625, 0.6875, 0.125)
    y: f32[3,4](-1.003, -0.776, 1.879, -1.748, -0.416, 1.042, -0.544, 0.545, -0.93, 1.387, 0.529, -1.186)
---
version: 1
name: aten.clamp.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    y: f32[3,3] = input
    z: f32[1,1] = input
    clamp = aten.clamp.Tensor(x, y, z)
    return clamp
  examples:
    x: f32[3,3](-0.863, 0.456, 1.728, -1.565, 0.277, 1.941, -1.348, 1.567, 1.858)
    y: f32[3,3](1.5625, -0.6875, -0.5, -1.5, 1.25, 0.5625, -1.25, 1.4375, 1.75)
    z: f32[1,1](-1.1875)
---
version: 1
name: aten.clamp.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,1,3] = input
    y: f32[1,1,3,3] = input
    clamp = aten.clamp.Tensor(x, y)
    return clamp
  examples:
    x: f32[1,1,1,3](-0.705, -0.7, 1.288)
    y: f32[1,1,3,3](1.029, 0.533, -0.922, -0.59, 0.914, -0.423, -1.045, -0.144, 1.449)
---
version: 1
name: aten.clamp.Tensor 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,2] = input
    y: f32[1,2,3,2] = input
    z: f32[1,2,3,2]{12,1,4,2} = input
    clamp = aten.clamp.Tensor(x, y, z)
    return clamp
  examples:
    x: f32[1,2,3,2](-1.3125, -0.875, -0.8125, -0.8125, -1.8125, -1.1875, -1.875, -1.0625, -0.4375, 1.0625, -0.9375, -1.875)
    y: f32[1,2,3,2](2, -1.25, -1.1875, -0.375, 2, 0.125, -0.125, 1.5625, -0.25, 1.5, 0.3125, 0)
    z: f32[1,2,3,2]{12,1,4,2}(1.9375, 1, 0, -1.625, -0.75, 1.9375, -1.875, -1.375, 1.3125, -1.25, -0.5625, 1.125)
