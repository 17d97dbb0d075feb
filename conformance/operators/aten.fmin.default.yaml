version: 1
name: aten.fmin.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    y: f32[2,2,3] = input
    fmin = aten.fmin.default(x, y)
    return fmin
  examples:
    x: f32[2,2,3](0.533, 1.393, -1.943, 0.41, 1.533, -1.205, -1.764, -0.86, -1.956, 0.536, 1.49, 1.835)
    y: f32[2,2,3](-1, -0.3125, -0.5625, -0.75, -1.875, 0.25, 1.8125, -1.6875, 1.375, -0.6875, 0.5, -1.25)
---
version: 1
name: aten.fmin.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    y: f32[1,3,2] = input
    fmin = aten.fmin.default(x, y)
    return fmin
  examples:
    x: f32[2,3,2](0.375, 0.375, -1, 0.6875, 1.375, 0.5625, -1, 0.625, -0.125, -0.1875, -0.375, -1.4375)
    y: f32[1,3,2](-1, -1.375, 1.25, 1.125, -1.5625, -1.1875)
---
version: 1
name: aten.fmin.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[2,3] = input
    y: f64[2,3] = input
    fmin = aten.fmin.default(x, y)
    return fmin
  examples:
    x: f64[2,3](1.1875, 0.0625, -0.0625, -1.25, 1.4375, -1.8125)
    y: f64[2,3](0.194, -0.835, 1.72, -0.946, 0.9, 0.386)
