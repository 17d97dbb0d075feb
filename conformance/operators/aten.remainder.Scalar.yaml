version: 1
name: aten.remainder.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    remainder = aten.remainder.Scalar(x, 1.0)
    return remainder
  examples:
    x: f32[3,4](-0.5, 0.625, 1.5, -0.625, 0.4375, -1.9375, -1.5, -0.75, -0.875, 1.625, 0.9375, -0.4375)
---
version: 1
name: aten.remainder.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    remainder = aten.remainder.Scalar(x, -1.25)
    return remainder
  examples:
    x: f32[3,4,1](-1.339, -0.441, -1.977, 0.615, 1.253, -1.587, 0.228, 0.29, -1.79, 1.192, 1.532, -1.829)
---
version: 1
name: aten.remainder.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    remainder = aten.remainder.Scalar(x, 0.5)
    return remainder
  examples:
    x: f32[4,3](-1.1875, 0.625, 0, -2, 0.5, -1.75, 1.4375, 0.9375, -0.8125, 2, -0.375, 0.4375)
---
version: 1
name: aten.remainder.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    remainder = aten.remainder.Scalar(x, 2)
    return remainder
  examples:
    x: f32[2,2,3](-1.044, -0.345, 1.843, -1.964, -1.373, 1.266, -1.963, -1.805, -0.058, 0.905, -0.624, -0.464)
---
version: 1
name: aten.remainder.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,3] = input
    remainder = aten.remainder.Scalar(x, -1)
    return remainder
  examples:
    x: i16[4,3](-1, 2, -2, 1, -4, -2, 4, 4, 0, 2, -4, 5)
