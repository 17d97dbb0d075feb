version: 1
name: aten.maximum.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1] = input
    y: f32[4,3,1] = input
    maximum = aten.maximum.default(x, y)
    return maximum
  examples:
    x: f32[4,3,1](1.949, -0.556, -0.48, 1.559, -1.536, 0.992, 0.75, 0.9, 0.686, -0.64, -0.965, -0.22)
    y: f32[4,3,1](1.756, -0.784, 0.95, 0.336, -0.521, 0.314, -0.735, -0.27, 1.494, 1.002, -1.694, -1.03)
---
version: 1
name: aten.maximum.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4,1] = input
    y: f32[1,4,1] = input
    maximum = aten.maximum.default(x, y)
    return maximum
  examples:
    x: f32[4,4,1](-1, -1, 1.125, -0.1875, -1.8125, 1.75, -1.625, -0.5, -1.75, -0.1875, -1.25, 0.75, 1.875, 1.0625, -0.5, 1.3125)
    y: f32[1,4,1](0.667, 0.576, 1.334, -1.168)
---
version: 1
name: aten.maximum.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[0,4,3,3] = input
    y: f32[0,4,3,3] = input
    maximum = aten.maximum.default(x, y)
    return maximum
  examples:
    x: f32[0,4,3,3]
    y: f32[0,4,3,3]
