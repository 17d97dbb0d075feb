version: 1
name: aten.max.other 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    max_1 = aten.max.other(x, y)
    return max_1
  examples:
    x: f32[4,3](-0.625, 0.375, -0.25, 0.3125, -1.875, -1.625, -1.375, -1.3125, -1, -1.5, -1.25, -0.75)
    y: f32[4,3](-1.568, -0.69, -1.378, 1.838, -1.719, -1.799, -1.434, 0.064, -1.713, 0.403, -1.219, 0.749)
---
version: 1
name: aten.max.other 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4] = input
    y: f32[1] = input
    max_1 = aten.max.other(x, y)
    return max_1
  examples:
    x: f32[4](-1.5, 1.0625, -0.5625, -0.8125)
    y: f32[1](0.964)
---
version: 1
name: aten.max.other 3
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[4,3] = input
    y: bf16[4,3] = input
    max_1 = aten.max.other(x, y)
    return max_1
  examples:
    x: bf16[4,3](-0.6015625, -1.09375, 2, 1.515625, -0.28710938, 1.4921875, -1.234375, -0.28320312, 0.71484375, -0.65625, -0.62109375, 0.20703125)
    y: bf16[4,3](1.8984375, 1.8203125, -0.828125, -0.28320312, -0.36914062, 0.49414062, 0.4140625, -1.03125, -1.015625, -1.3671875, 1.2109375, 1.15625)
