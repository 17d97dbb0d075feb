version: 1
name: aten.ge.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    ge = aten.ge.Scalar(x, 0)
    return ge
  examples:
    x: f32[3,2,2](-1.625, -0.25, -0.6875, -1.25, -1.5625, -1.0625, -1.375, 1.0625, 1.375, 1.5, 0.125, 1.625)
---
version: 1
name: aten.ge.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1,1] = input
    ge = aten.ge.Scalar(x, -1.0)
    return ge
  examples:
    x: f32[4,3,1,1](0.931, 0.287, 0.576, 1.09, 1.188, 1.569, 0.486, 0.516, 0.41, 0.06, 1.937, 0.226)
---
version: 1
name: aten.ge.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2] = input
    ge = aten.ge.Scalar(x, 2)
    return ge
  examples:
    x: f32[3,1,2,2](-0.9375, -0.5625, 1.6875, -1.5, 1.5, 1.5625, -0.625, 1.6875, 1.6875, 1, -0.8125, -0.1875)
---
version: 1
name: aten.ge.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,1,1,3] = input
    ge = aten.ge.Scalar(x, 0.5)
    return ge
  examples:
    x: f32[1,4,1,1,3](1.0625, 0.1875, 1.0625, 0.5625, 1.25, 1.1875, 0.875, -1.3125, -0.6875, -1.875, -1.25, -0.8125)
---
version: 1
name: aten.ge.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[1,4,3,1] = input
    ge = aten.ge.Scalar(x, 0.5)
    return ge
  examples:
    x: i32[1,4,3,1](2, 1, -5, -2, 0, 0, 3, -2, 4, -1, -4, 5)
