version: 1
name: aten.avg_pool2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2,1,2] = input
    avg_pool2d = aten.avg_pool2d.default(x, [1, 1])
    return avg_pool2d
  examples:
    x: f32[4,2,1,2](-2, -0.8125, -1.25, 0.75, 1.0625, -0.4375, -1.375, -1.6875, -0.8125, 0.75, 0.6875, -0.875, -1.9375, -1.1875, -0.3125, 0.5)
---
version: 1
name: aten.avg_pool2d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3] = input
    avg_pool2d = aten.avg_pool2d.default(x, [1, 2], [1, 2], [0, 1], True, False, 2)
    return avg_pool2d
  examples:
    x: f32[4,1,3](-1.895, 1.597, -0.406, 0.292, 1.801, 0.156, 0.562, 0.159, -1.157, -1.482, 0.207, -0.537)
---
version: 1
name: aten.avg_pool2d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4,1]{12,1,3,3} = input
    avg_pool2d = aten.avg_pool2d.default(x, [1, 1], [], [0, 0], True, True, 2)
    return avg_pool2d
  examples:
    x: f32[1,3,4,1]{12,1,3,3}(0.764, 1.609, 1.586, 1.785, -0.565, -0.853, -1.738, -1.354, -1.152, -1.944, 1.247, 0.729)
