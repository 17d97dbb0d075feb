version: 1
name: aten.add.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    add = aten.add.Tensor(x, y)
    return add
  examples:
    x: f32[4,3](-1.356, -0.6, -1.892, -1.078, 1.192, -0.399, -1.963, 1.802, 0.521, 0.309, 0.585, 0.694)
    y: f32[4,3](-0.75, 0.125, -0.375, 1, -1.4375, 0.375, 0.625, 0.8125, 1.125, -1.5, -1.875, 0.3125)
---
version: 1
name: aten.add.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    add = aten.add.Tensor(2.0, x, alpha=1.7)
    return add
  examples:
    x: f32[3,1,4](-0.163, 0.305, 0.593, -1.533, 1.171, 1.156, 1.113, -0.086, 1.921, 0.067, -1.706, 1.956)
---
version: 1
name: aten.add.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,4] = input
    add = aten.add.Tensor(-1.5, x, alpha=-1.0)
    return add
  examples:
    x: f32[1,4,4](-0.682, -1.226, 0.471, 1.161, 0.988, 0.291, 1.962, 0.599, -1.117, 0.788, -1.807, 1.766, -1.459, 1.196, 1.919, -0.594)
---
version: 1
name: aten.add.Tensor 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    add = aten.add.Tensor(x, 2, alpha=6.0)
    return add
  examples:
    x: f32[2,2](-1.648, 0.617, -1.768, 1.551)
---
version: 1
name: aten.add.Tensor 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: i64[3,4] = input
    add = aten.add.Tensor(x, y)
    return add
  examples:
    x: f32[3,4](-0.875, 1.1875, 0.875, -1.9375, -1.1875, 0.75, -0.75, -1.125, -1.25, 1.0625, 0.375, 0.125)
    y: i64[3,4](0, 3, -2, -5, 3, 1, -3, 2, 2, -3, -1, 4)
