version: 1
name: aten.add.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,3]{3,3,1} = input
    add = aten.add.Scalar(x, 1.0)
    return add
  examples:
    x: f32[1,3,3]{3,3,1}(1, 1.5, 1.5625, -2, 1.9375, -0.25, 2, -0.1875, 1.125)
---
version: 1
name: aten.add.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    add = aten.add.Scalar(x, 2, 0.1)
    return add
  examples:
    x: f32[1,4,3](-0.875, 0.5, -1.5, -0.8125, -0.125, -1.3125, -1.8125, -1.375, -0.5, -1.4375, 2, -0.6875)
---
version: 1
name: aten.add.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    add = aten.add.Scalar(x, -1.0, -1.0)
    return add
  examples:
    x: f32[3,4](1.4375, 0.125, -0.5625, 0.75, 1.3125, -1, -1.5625, -0.9375, 1.25, -1.9375, 0.75, 1.6875)
---
version: 1
name: aten.add.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4,1] = input
    add = aten.add.Scalar(x, 0.7, 2.0)
    return add
  examples:
    x: f32[4,4,1](-0.428, -1.33, 1.527, 1.633, -1.096, 1.685, 0.171, -0.503, -1.334, -0.064, 1.662, -0.997, -1.864, -0.107, -1.134, -0.902)
---
version: 1
name: aten.add.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,1,4] = input
    add = aten.add.Scalar(x, 0.5, 6)
    return add
  examples:
    x: i16[4,1,4](-5, 1, 3, 5, -1, 0, -5, 2, -5, -5, 4, 3, -1, -5, -1, -3)
