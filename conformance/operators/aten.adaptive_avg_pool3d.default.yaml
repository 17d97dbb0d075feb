version: 1
name: aten.adaptive_avg_pool3d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,1,2,2] = input
    adaptive_avg_pool3d = aten.adaptive_avg_pool3d.default(x, [1, 1, 1])
    return adaptive_avg_pool3d
  examples:
    x: f32[3,1,1,2,2](0.615, -1.774, -0.399, -1.375, -1.875, 1.391, -0.615, -0.243, -0.252, 1.916, 1.346, 0.09)
---
version: 1
name: aten.adaptive_avg_pool3d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,1,4,1] = input
    adaptive_avg_pool3d = aten.adaptive_avg_pool3d.default(x, [1, 1, 4])
    return adaptive_avg_pool3d
  examples:
    x: f32[4,1,1,4,1](1.6875, 0.5625, 0.625, -1.6875, -0.25, 1.5, -1.3125, 0.5625, -0.125, 0.5, -1.5625, 1.625, 1.8125, 1.375, 1.0625, -1.625)
---
version: 1
name: aten.adaptive_avg_pool3d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[2,2,3,1,1] = input
    adaptive_avg_pool3d = aten.adaptive_avg_pool3d.default(x, [2, 2, 2])
    return adaptive_avg_pool3d
  examples:
    x: f64[2,2,3,1,1](1.013, 1.841, 0.449, 0.774, -0.688, 0.66, 0.205, -1.356, -1.85, -1.364, -1.668, 0.479)
