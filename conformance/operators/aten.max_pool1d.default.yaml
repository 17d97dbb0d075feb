version: 1
name: aten.max_pool1d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    max_pool1d = aten.max_pool1d.default(x, [1])
    return max_pool1d
  examples:
    x: f32[3,4,1](-0.625, 1.625, 0.375, -1.3125, 1.375, -1.6875, 1.625, 0.875, 1.4375, 0.5625, 1.5625, 1.9375)
---
version: 1
name: aten.max_pool1d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    max_pool1d = aten.max_pool1d.default(x, [2], [2], [1], [2], True)
    return max_pool1d
  examples:
    x: f32[4,3](-1, -1.8125, 0.75, -1.25, -1.6875, -0.0625, 1.625, -1.8125, 1.0625, -1.1875, 0.4375, 0.125)
---
version: 1
name: aten.max_pool1d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    max_pool1d = aten.max_pool1d.default(x, [3], [1], [0], [1], True)
    return max_pool1d
  examples:
    x: f32[4,3](1, 0.25, 0.6875, -1.125, -1.625, -0.9375, 0.0625, 1.5625, 2, -0.8125, 0.125, 1.6875)
---
version: 1
name: aten.max_pool1d.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[2,2,3] = input
    max_pool1d = aten.max_pool1d.default(x, [2], [2], [0], [2])
    return max_pool1d
  examples:
    x: bf16[2,2,3](1.25, -0.3125, 1.875, -1.5, 1.25, 0.25, 0.5, -1.6875, -0.9375, 1.6875, 0.9375, 0.625)
