version: 1
name: aten._adaptive_avg_pool3d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,1,1,2] = input
    _adaptive_avg_pool3d = aten._adaptive_avg_pool3d.default(x, [1, 1, 1])
    return _adaptive_avg_pool3d
  examples:
    x: f32[2,3,1,1,2](-0.839, -0.275, -0.122, -1.686, 1.958, 0.334, -0.413, 1.23, -0.066, 1.901, -0.964, -0.582)
---
version: 1
name: aten._adaptive_avg_pool3d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2,1] = input
    _adaptive_avg_pool3d = aten._adaptive_avg_pool3d.default(x, [3, 2, 2])
    return _adaptive_avg_pool3d
  examples:
    x: f32[3,2,1,2,1](-0.0625, 0.5625, 2, 1.0625, -1, 0.75, 0.75, -0.0625, 1.875, -1, -0.6875, 0.625)
---
version: 1
name: aten._adaptive_avg_pool3d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,1,2,2] = input
    _adaptive_avg_pool3d = aten._adaptive_avg_pool3d.default(x, [2, 4, 4])
    return _adaptive_avg_pool3d
  examples:
    x: f32[3,1,1,2,2](0)
