version: 1
name: aten.avg_pool1d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3] = input
    avg_pool1d = aten.avg_pool1d.default(x, [1])
    return avg_pool1d
  examples:
    x: f32[3,3](0.332, 1.055, 0.913, 1.914, 1.744, 1.722, -1.428, -0.571, 1.611)
---
version: 1
name: aten.avg_pool1d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3] = input
    avg_pool1d = aten.avg_pool1d.default(x, [2], [2], [1], True, False)
    return avg_pool1d
  examples:
    x: f32[3,3](1.038, 0.919, -1.67, -0.017, -1.179, 1.647, -0.209, -1.241, 1.745)
---
version: 1
name: aten.avg_pool1d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    avg_pool1d = aten.avg_pool1d.default(x, [2], [1])
    return avg_pool1d
  examples:
    x: f32[4,3](0.819, 1.194, -0.891, -0.129, 0.394, -1.229, 0.994, -1.532, -1.159, -0.992, -1.1, -0.182)
---
version: 1
name: aten.avg_pool1d.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[3,2,2] = input
    avg_pool1d = aten.avg_pool1d.default(x, [2], [], [0], True, False)
    return avg_pool1d
  examples:
    x: bf16[3,2,2](-1.8125, 1.9375, -0.875, 1.75, 1.6875, 1.625, -0.9375, 1.8125, -0.75, -1, -0.75, -0.25)
