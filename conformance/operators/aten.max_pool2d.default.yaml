version: 1
name: aten.max_pool2d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,3] = input
    max_pool2d = aten.max_pool2d.default(x, [1, 1])
    return max_pool2d
  examples:
    x: f32[3,1,3](-1.175, 0.31, 0.209, 0.699, 0.309, -0.313, 0.422, 1.996, 1.835)
---
version: 1
name: aten.max_pool2d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,4] = input
    max_pool2d = aten.max_pool2d.default(x, [2, 2], [2, 1], [1, 0], [1, 2], True)
    return max_pool2d
  examples:
    x: f32[2,2,4](1.9375, 0.625, -1.1875, 1.8125, -0.9375, -0.4375, 2, -0.6875, 0.8125, -0.6875, 1.8125, 0.125, 1.375, 0.0625, 1.375, -1.5625)
---
version: 1
name: aten.max_pool2d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    max_pool2d = aten.max_pool2d.default(x, [2, 1], [1, 2], [0, 0], [2, 1], True)
    return max_pool2d
  examples:
    x: f32[4,3,1](1.5, 1.2676506e+30, 1, -0.5, 0, 1.2676506e+30, 1.2676506e+30, -1.2676506e+30, -1.5, -1.5, -1.2676506e+30, -0.5)
