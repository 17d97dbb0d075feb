version: 1
name: aten.cat.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2] = input
    y: f32[4,2] = input
    cat = aten.cat.default([x, y])
    return cat
  examples:
    x: f32[4,2](-0.563, 1.185, -0.225, -0.872, 1.672, -1.359, -0.56, -0.239)
    y: f32[4,2](-0.268, -0.167, -0.875, 1.168, 0.723, -0.759, -0.47, 1.927)
---
version: 1
name: aten.cat.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,3] = input
    y: f32[1,1,4,3] = input
    z: f32[1,1,4,3] = input
    x_1: f32[1,1,2,3] = input
    cat = aten.cat.default([x, z, x_1, y], 2)
    return cat
  examples:
    x: f32[1,1,4,3](-1.6875, -0.875, 0.875, -0.5, 1.0625, -0.375, 0.3125, 0.625, 1.625, 0, -2, 1.6875)
    x_1: f32[1,1,2,3](1.179, -0.75, 0.011, -0.655, -0.379, 1.771)
    y: f32[1,1,4,3](0.4375, 1.4375, -1.75, 0.25, 1.3125, -0.9375, -1.875, 1.125, -0.5, 1.0625, 0, 1.875)
    z: f32[1,1,4,3](-0.0625, 1.875, 2, -0.875, 1.625, 0.875, -0.75, -1.625, -1.9375, 0.375, -1.0625, 0.3125)
---
version: 1
name: aten.cat.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    cat = aten.cat.default([x, y], -1)
    return cat
  examples:
    x: f32[3,4](0.86, -1.685, -0.49, 0.727, 1.69, 1.753, -0.229, 1.171, 1.551, -1.307, -0.105, -1.444)
    y: f32[3,4](-1.9375, -1.6875, 2, 0.4375, 1.9375, -0.125, 0.6875, -2, -0.875, -1.8125, -0.375, 1.9375)
---
version: 1
name: aten.cat.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,1] = input
    cat = aten.cat.default([y, x], 1)
    return cat
  examples:
    x: f32[4,3](1.875, 0.5625, -2, -1.3125, 1.3125, -0.4375, 1.125, 1.75, -1.125, -0.8125, 2, 1.5625)
    y: f32[4,1](0.444, 0.016, 0.706, 0.285)
---
version: 1
name: aten.cat.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,2] = input
    y: f32[0] = input
    cat = aten.cat.default([y, x])
    return cat
  examples:
    x: f32[1,2,3,2](1.758, -1.932, 0.409, -0.709, -1.753, -0.12, -1.398, -1.222, 0.053, 0.206, -0.806, -1.143)
    y: f32[0]
