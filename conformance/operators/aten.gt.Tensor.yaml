version: 1
name: aten.gt.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    gt = aten.gt.Tensor(x, y)
    return gt
  examples:
    x: f32[4,3](1.755, -0.68, 1.518, -0.852, 1.515, -1.86, 1.9, -0.923, 1.348, 0.176, 0.404, -1.365)
    y: f32[4,3](-1.81, -0.049, 0.119, -1.003, -1.875, -1.714, -1.157, 1.419, -1.343, -1.347, 0.638, -0.514)
---
version: 1
name: aten.gt.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,2,1,3] = input
    y: f32[2,1,2,2,3] = input
    gt = aten.gt.Tensor(x, y)
    return gt
  examples:
    x: f32[2,1,2,1,3](-1.454, 0.729, -0.501, 0.283, -0.374, 1.347, -1.978, -0.734, -1.689, 0.989, 0.516, 1.663)
    y: f32[2,1,2,2,3](1.8125, -0.1875, -1, 0.3125, -1.875, 0.875, 0.9375, 0.4375, 1.5625, -0.6875, 1.75, 1.0625, -2, -0.1875, -1.0625, 0.125, 1, 0.0625, 0.25, 2, -0.625, 0.1875, -0.1875, 0.9375)
---
version: 1
name: aten.gt.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,2] = input
    y: f32[4,2] = input
    gt = aten.gt.Tensor(x, y)
    return gt
  examples:
    x: u8[4,2](2, 1, 4, 0, 1, 0, 4, 5)
    y: f32[4,2](1.291, 0.946, -1.995, 1.367, -1.795, -0.003, -0.551, 1.048)
