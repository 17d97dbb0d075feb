version: 1
name: aten.leaky_relu.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    leaky_relu = aten.leaky_relu.default(x)
    return leaky_relu
  examples:
    x: f32[4,3](-1.8125, -1.25, -0.9375, -1.0625, -0.6875, 2, 1.0625, -0.375, -1.125, -1, 2, -1.6875)
---
version: 1
name: aten.leaky_relu.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    leaky_relu = aten.leaky_relu.default(x, 0.2)
    return leaky_relu
  examples:
    x: f32[3,4](1.75, 1.0625, 1.375, 1.8125, -0.5625, 1.5625, 1, 0.25, -1.9375, 1.8125, -0.125, -0.5)
---
version: 1
name: aten.leaky_relu.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    leaky_relu = aten.leaky_relu.default(x, 0.0)
    return leaky_relu
  examples:
    x: f32[4,3](-1.382, -0.492, 1.8, 0.164, 0.499, 1.231, -1.217, -1.53, -1.795, 0.574, 0.578, 0.506)
---
version: 1
name: aten.leaky_relu.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    leaky_relu = aten.leaky_relu.default(x, -0.5)
    return leaky_relu
  examples:
    x: f32[2,3,2](-0.375, -1.8125, -0.6875, 1.0625, 1.4375, -0.5, 1, 1.75, 0.25, 0.0625, -2, -1.3125)
---
version: 1
name: aten.leaky_relu.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[3,4] = input
    leaky_relu = aten.leaky_relu.default(x)
    return leaky_relu
  examples:
    x: f64[3,4](-0.869, 0.595, 0.837, -1.719, -1.764, -0.902, 0.597, -0.965, -1.897, -1.728, 1.128, 0.154)
