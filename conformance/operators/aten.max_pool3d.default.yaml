version: 1
name: aten.max_pool3d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,2,1,1] = input
    max_pool3d = aten.max_pool3d.default(x, [1, 1, 1])
    return max_pool3d
  examples:
    x: f32[2,2,2,1,1](-1.5625, 1.9375, 1.25, 0.1875, -1, -0.1875, -0.8125, -1.4375)
---
version: 1
name: aten.max_pool3d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,1,3,4] = input
    max_pool3d = aten.max_pool3d.default(x, [1, 3, 1], [1, 1, 2], [0, 1, 0], [1, 1, 2], True)
    return max_pool3d
  examples:
    x: f32[1,1,1,3,4](-0.33, -0.111, -0.799, 0.617, 1.032, 0.83, -1.805, 0.915, 0.877, -0.98, -1.066, -1.069)
---
version: 1
name: aten.max_pool3d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[2,4,2,1,1] = input
    max_pool3d = aten.max_pool3d.default(x, [2, 1, 1], [1, 1, 1], [1, 0, 0], [1, 2, 1])
    return max_pool3d
  examples:
    x: f64[2,4,2,1,1](-0.125, -1.6875, -0.4375, -0.125, -1.3125, -0.1875, 1.125, -0.1875, -0.5, 1.375, -0.4375, 1.75, 1.5625, -0.75, -0.0625, -1.75)
