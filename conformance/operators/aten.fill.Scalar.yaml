version: 1
name: aten.fill.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    fill = aten.fill.Scalar(x, 1.0)
    return fill
  examples:
    x: f32[3,4,1](1.3125, 1.3125, -0.375, -0.5, 1.6875, -0.1875, -0.9375, -1.3125, -1.8125, -0.375, -0.0625, 1.1875)
---
version: 1
name: aten.fill.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    fill = aten.fill.Scalar(x, 2)
    return fill
  examples:
    x: f32[3,4](1.125, 0.3125, 0.125, -0.8125, -0.25, -0.8125, -1.5, -0.5, -1.375, 1.25, 0.625, 1.125)
---
version: 1
name: aten.fill.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1]{3,1,12} = input
    fill = aten.fill.Scalar(x, -1.0)
    return fill
  examples:
    x: f32[4,3,1]{3,1,12}(0.668, -1.697, 0.681, 1.818, 0.176, 1.634, 0.928, -1.526, 1.196, -0.12, 0.625, 1.971)
---
version: 1
name: aten.fill.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    fill = aten.fill.Scalar(x, 1.2)
    return fill
  examples:
    x: f32[3,3](-0.229, 1.158, 0.253, 1.48, 0.5, -0.887, -1.347, -1.932, 0.913)
---
version: 1
name: aten.fill.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[3,2,2] = input
    fill = aten.fill.Scalar(x, 0)
    return fill
  examples:
    x: i16[3,2,2](3, -5, 2, -4, 2, 1, -4, -3, -2, 0, -3, -1)
