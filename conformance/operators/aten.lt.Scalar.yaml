version: 1
name: aten.lt.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    lt = aten.lt.Scalar(x, 1)
    return lt
  examples:
    x: f32[3,4](-0.25, 1.6875, -1.5, -0.3125, 1.9375, -1.125, -1, -2, 0.4375, -0.375, 1.375, -0.6875)
---
version: 1
name: aten.lt.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    lt = aten.lt.Scalar(x, -1.0)
    return lt
  examples:
    x: f32[3,4](-1.016, 0.361, -1.506, 0.464, -1.968, -1.963, 1.651, 1.642, 1.455, -1.123, -0.199, -0.596)
---
version: 1
name: aten.lt.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    lt = aten.lt.Scalar(x, 0.5)
    return lt
  examples:
    x: f32[3,4,1](1.6875, -0.1875, 1.1875, -0.9375, 0.25, -1.25, 0.125, 1.6875, 0, 0.5, -0.9375, -0.6875)
---
version: 1
name: aten.lt.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    lt = aten.lt.Scalar(x, 3.0)
    return lt
  examples:
    x: f32[2,2,3](1.379, -0.466, -0.457, -1.523, -0.706, 0.127, -0.116, 0.566, -1.239, -0.622, 1.51, 0.076)
---
version: 1
name: aten.lt.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,3] = input
    lt = aten.lt.Scalar(x, 0.5)
    return lt
  examples:
    x: i16[4,3](3, 5, -1, 3, 3, -1, 5, -3, -5, -1, -1, 1)
