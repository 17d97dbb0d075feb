version: 1
name: aten.avg_pool3d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,1,3,1] = input
    avg_pool3d = aten.avg_pool3d.default(x, [1, 1, 1])
    return avg_pool3d
  examples:
    x: f32[3,1,1,3,1](-1.3125, -0.3125, 0.3125, -0.75, 0.3125, 0.25, 0.9375, -0.4375, -0.75)
---
version: 1
name: aten.avg_pool3d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,2,1,4] = input
    avg_pool3d = aten.avg_pool3d.default(x, [2, 1, 3], [1, 1, 2], [1, 0, 0], True, False, 3)
    return avg_pool3d
  examples:
    x: f32[1,4,2,1,4](-0.4375, 0.9375, -1.3125, -1.5625, 0.375, 0.25, -0.5, 0.375, 0.8125, -0.75, 0.3125, 0.5625, -2, 1.75, 1.25, -1.9375, 1.75, 1.625, 0.125, 0.375, -1, 0, 1.6875, -1.5, -1.375, 1.0625, 1.0625, 1.5625, 1.0625, 0.875, 1.3125, 1)
---
version: 1
name: aten.avg_pool3d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,1,2,1] = input
    avg_pool3d = aten.avg_pool3d.default(x, [1, 1, 1], [1, 2, 2], [0, 0, 0], True, False)
    return avg_pool3d
  examples:
    x: f32[2,3,1,2,1](0, 112, -112, 0, -112, -84, 28, 112, -112, 56, 28, -84)
