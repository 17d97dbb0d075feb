version: 1
name: aten.le.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,2] = input
    le = aten.le.Scalar(x, 0.0)
    return le
  examples:
    x: f32[1,2,3,2](-1.5625, 0.6875, -0.875, 1.8125, -0.25, 1.5625, 0.4375, -1.5, -1, 0.75, 1.4375, -0.875)
---
version: 1
name: aten.le.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    le = aten.le.Scalar(x, 2.0)
    return le
  examples:
    x: f32[2,3,2](-0.38, -1.7, 1.512, -0.693, -0.697, -0.342, -1.155, 0.534, -0.599, 0.688, -1.653, 1.393)
---
version: 1
name: aten.le.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,1,3] = input
    le = aten.le.Scalar(x, 1.75)
    return le
  examples:
    x: f32[2,2,1,3](-0.552, -1.286, -1.756, 1.225, -0.119, -1.524, -0.233, 1.499, -0.128, 0.597, -0.796, -0.39)
---
version: 1
name: aten.le.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    le = aten.le.Scalar(x, -1.75)
    return le
  examples:
    x: f32[4,3](1.098, 1.428, -0.752, -1.794, 1.714, 0.897, -1.625, -0.886, 1.939, -0.312, 0.943, 0.163)
---
version: 1
name: aten.le.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[4] = input
    le = aten.le.Scalar(x, -1)
    return le
  examples:
    x: bool[4](0, 0, 1, 1)
