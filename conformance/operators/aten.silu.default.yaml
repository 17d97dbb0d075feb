version: 1
name: aten.silu.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    silu = aten.silu.default(x)
    return silu
  examples:
    x: f32[4,3](-0.636, 1.033, 0.823, 0.269, -1.944, -1.818, -0.16, -0.303, 1.941, -1.675, 0.57, -0.165)
---
version: 1
name: aten.silu.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[4,3] = input
    silu = aten.silu.default(x)
    return silu
  examples:
    x: bf16[4,3](1.1796875, -1.34375, -1.109375, 0.037109375, -1.1875, -1.953125, 1.0546875, 0.20410156, 1.59375, 1.8984375, 1, 1.3046875)
---
version: 1
name: aten.silu.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[3,4] = input
    silu = aten.silu.default(x)
    return silu
  examples:
    x: f64[3,4](0.134, -1.11, -1.865, 0.858, -0.659, -1.891, -1.71, -0.106, -0.038, 0.503, -0.554, -0.402)
