version: 1
name: aten.mul.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    mul = aten.mul.Scalar(x, 0)
    return mul
  examples:
    x: f32[3,4](1.25, 0.0625, 1.125, 0.75, -1.25, -1.6875, -1.75, -0.9375, -1.9375, 1.9375, -0.375, -0.6875)
---
version: 1
name: aten.mul.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    mul = aten.mul.Scalar(x, -0.5)
    return mul
  examples:
    x: f32[3,4](-0.25, 0.3125, 1.9375, 1.625, -1.5, 1.75, 1.0625, 1, -1.875, -0.5, -1.125, 0.0625)
---
version: 1
name: aten.mul.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1,1] = input
    mul = aten.mul.Scalar(x, 6.0)
    return mul
  examples:
    x: f32[4,3,1,1](1.453, -0.753, -1.319, 1.361, -0.705, 1.345, 0.003, 0.61, 0.914, -0.404, -0.086, 0.224)
---
version: 1
name: aten.mul.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    mul = aten.mul.Scalar(x, 1.25)
    return mul
  examples:
    x: f32[3,4](1.821, 0, 1.721, -0.78, 1.802, 0.282, -0.27, -1.256, -0.037, 0.591, -1.112, 1.283)
---
version: 1
name: aten.mul.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[3,3] = input
    mul = aten.mul.Scalar(x, False)
    return mul
  examples:
    x: bool[3,3](0, 1, 1, 1, 0, 1, 0, 0, 1)
