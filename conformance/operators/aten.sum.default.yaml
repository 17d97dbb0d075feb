version: 1
name: aten.sum.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    sum_1 = aten.sum.default(x)
    return sum_1
  examples:
    x: f32[4,3](-1.181, -1.617, 1.467, 0.661, -1.505, 0.379, 0.809, 1.471, 1.243, -1.732, 1.772, -1.969)
---
version: 1
name: aten.sum.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    sum_1 = aten.sum.default(x, dtype=f32)
    return sum_1
  examples:
    x: f32[3,4](-0.8125, 0.5, 1.6875, 1.9375, -1.1875, -1.9375, -0.6875, 1.8125, -1.5625, 1.4375, -1.1875, 0.3125)
---
version: 1
name: aten.sum.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    sum_1 = aten.sum.default(x, dtype=f64)
    return sum_1
  examples:
    x: f32[4,3](0.25, 1.6875, -0.75, 0.25, -0.125, -0.9375, 1.5, -1.125, 0.375, -0.625, -1.0625, -0.125)
---
version: 1
name: aten.sum.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[1,4,2] = input
    sum_1 = aten.sum.default(x)
    return sum_1
  examples:
    x: bf16[1,4,2](1.6875, -1.625, -1.625, 0.6875, 0.5, -1.25, 1, -1.5625)
