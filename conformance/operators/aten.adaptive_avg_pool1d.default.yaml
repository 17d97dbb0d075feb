version: 1
name: aten.adaptive_avg_pool1d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    adaptive_avg_pool1d = aten.adaptive_avg_pool1d.default(x, [1])
    return adaptive_avg_pool1d
  examples:
    x: f32[2,3,2](0.901, 0.516, 0.703, -1.208, -1.369, 1.265, 0.567, 0.029, 1.847, -1.234, -0.98, 0.79)
---
version: 1
name: aten.adaptive_avg_pool1d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    adaptive_avg_pool1d = aten.adaptive_avg_pool1d.default(x, [4])
    return adaptive_avg_pool1d
  examples:
    x: f32[3,4](0.3125, 2, -0.5, 1.25, -1, -1.8125, 1.5625, 0.875, -1.6875, 1.25, -0.375, 1.1875)
---
version: 1
name: aten.adaptive_avg_pool1d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,4] = input
    adaptive_avg_pool1d = aten.adaptive_avg_pool1d.default(x, [1])
    return adaptive_avg_pool1d
  examples:
    x: f16[3,4](2, -0.1875, -0.1875, 2, 0.625, -1.875, -1.5, 1.625, 0.125, 0.1875, 0.25, -1.6875)
