version: 1
name: aten._adaptive_avg_pool2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    _adaptive_avg_pool2d = aten._adaptive_avg_pool2d.default(x, [1, 1])
    return _adaptive_avg_pool2d
  examples:
    x: f32[3,2,2](0.121, 0.407, -1.599, 1.239, -1.441, 1.351, -0.337, 0.611, 1.508, 0.431, 0.405, -0.814)
---
version: 1
name: aten._adaptive_avg_pool2d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3] = input
    _adaptive_avg_pool2d = aten._adaptive_avg_pool2d.default(x, [3, 2])
    return _adaptive_avg_pool2d
  examples:
    x: f32[1,2,2,3](1.875, -0.3125, -1.5625, -0.9375, -0.3125, -1.3125, -1, -0.375, 1, 1.5, -0.8125, -0.375)
---
version: 1
name: aten._adaptive_avg_pool2d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[4,1,3,1]{3,1,1,1} = input
    _adaptive_avg_pool2d = aten._adaptive_avg_pool2d.default(x, [3, 4])
    return _adaptive_avg_pool2d
  examples:
    x: f64[4,1,3,1]{3,1,1,1}(0.0625, 0.5, -1.875, -0.5625, -1.9375, 0.125, 0.5625, 0.3125, -1.4375, 1.6875, 1.4375, 1.25)
