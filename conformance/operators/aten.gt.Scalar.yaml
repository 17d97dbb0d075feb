version: 1
name: aten.gt.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,3,2] = input
    gt = aten.gt.Scalar(x, 1)
    return gt
  examples:
    x: f32[2,1,3,2](1.8125, 1.8125, -0.1875, -0.125, 0, 0.4375, -1.4375, -1, -0.125, -0.9375, -1.4375, 0.3125)
---
version: 1
name: aten.gt.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,1,4] = input
    gt = aten.gt.Scalar(x, -1.6)
    return gt
  examples:
    x: f32[1,3,1,4](-1.351, -1.047, 0.936, -1.702, 0.158, -0.067, -0.198, -0.993, -0.383, -0.973, -0.301, -0.504)
---
version: 1
name: aten.gt.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    gt = aten.gt.Scalar(x, 0.3)
    return gt
  examples:
    x: f32[4,3](0.375, -0.25, -1.25, 1.0625, -0.8125, 0.8125, -0.75, 0.8125, -1.5, -2, -0.5, -0.4375)
---
version: 1
name: aten.gt.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,1,2,2] = input
    gt = aten.gt.Scalar(x, 2)
    return gt
  examples:
    x: f32[1,3,1,2,2](-1.0625, 1.125, 1.875, -1.875, -1.6875, 1.3125, -1.5, -0.75, -0.5, 0.875, -2, -1)
---
version: 1
name: aten.gt.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,1,3]{3,12,1} = input
    gt = aten.gt.Scalar(x, 2.0)
    return gt
  examples:
    x: i64[4,1,3]{3,12,1}(2, 1, 2, 5, -1, 4, -5, 4, 1, 4, -1, 4)
