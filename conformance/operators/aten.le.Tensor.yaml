version: 1
name: aten.le.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[3] = input
    le = aten.le.Tensor(x, y)
    return le
  examples:
    x: f32[4,3](1.75, -1.4375, 1.8125, -1.9375, 0.3125, 1.6875, 0.0625, -0.6875, -1.5, -0.4375, -0.125, 1.1875)
    y: f32[3](1.607, -0.099, -1.939)
---
version: 1
name: aten.le.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4] = input
    y: f32[4,1] = input
    le = aten.le.Tensor(x, y)
    return le
  examples:
    x: f32[4,4](0.036, -0.976, 0.523, 0.062, 1.239, 0.505, -0.539, 1.003, -1.97, -1.939, -0.615, 1.377, -1.95, -0.139, 1.329, 1.534)
    y: f32[4,1](1.699, -1.516, 1.46, 0.044)
---
version: 1
name: aten.le.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,2,2] = input
    y: i8[3,1,1] = input
    le = aten.le.Tensor(x, y)
    return le
  examples:
    x: f32[1,3,2,2](0.466, 1.539, 0.102, -0.47, 1.343, -0.526, 0.273, -1.572, 1.188, 1.75, 0.884, -0.16)
    y: i8[3,1,1](-3, -4, 4)
