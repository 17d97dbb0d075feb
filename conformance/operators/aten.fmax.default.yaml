version: 1
name: aten.fmax.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,2] = input
    y: f32[1,2,3,2] = input
    fmax = aten.fmax.default(x, y)
    return fmax
  examples:
    x: f32[1,2,3,2](0.0625, -1.875, 1.1875, 0.9375, 0.5, 0.5625, 0, -0.75, -1.875, 1.125, -1.3125, -0.3125)
    y: f32[1,2,3,2](-0.375, -1.8125, 0.8125, -0.4375, 0.5, -0.375, -0.0625, -0.9375, 1.9375, 0.6875, -0.9375, -1.9375)
---
version: 1
name: aten.fmax.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,2,2] = input
    y: f32[2,2,1,2] = input
    fmax = aten.fmax.default(x, y)
    return fmax
  examples:
    x: f32[2,2,2,2](1.92, 1.204, -1.94, 0.792, 1.614, -0.226, 0.452, 1.446, 0.64, 0.561, -0.521, 0.123, -0.722, 0.723, -1.732, -0.263)
    y: f32[2,2,1,2](1.874, -1.031, -0.267, -1.94, 0.393, 1.287, 1.225, 0.642)
---
version: 1
name: aten.fmax.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,1,2,1] = input
    y: f32[] = input
    fmax = aten.fmax.default(x, y)
    return fmax
  examples:
    x: f32[2,3,1,2,1](-0.881, 1.153, 0.485, 0.978, -1.903, 0.193, 1.737, 1.258, -1.502, 1.741, 1.259, -1.513)
    y: f32[](1.099)
