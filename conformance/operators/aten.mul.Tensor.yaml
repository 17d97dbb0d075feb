version: 1
name: aten.mul.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,1,2,2] = input
    y: f32[2] = input
    mul = aten.mul.Tensor(x, y)
    return mul
  examples:
    x: f32[3,1,1,2,2](-0.732, 1.383, 1.685, -0.028, 0.396, 0.607, -1.769, 1.295, 1.925, -0.265, -0.416, -1.448)
    y: f32[2](0.1875, -1)
---
version: 1
name: aten.mul.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,1,3]{3,1,3,1} = input
    mul = aten.mul.Tensor(2.0, x)
    return mul
  examples:
    x: f32[4,1,1,3]{3,1,3,1}(1.0625, 0.6875, -0.625, 1.875, 1.625, -1.625, 1.3125, 0.625, 1.75, -0.625, -0.3125, 0.75)
---
version: 1
name: aten.mul.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    mul = aten.mul.Tensor(0.1, x)
    return mul
  examples:
    x: f32[4,3](-0.266, 1.617, -0.193, -1.76, -1.024, 0.198, -0.432, 0.634, -1.552, -1.984, -1.898, -1.188)
---
version: 1
name: aten.mul.Tensor 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    mul = aten.mul.Tensor(-1.25, x)
    return mul
  examples:
    x: f32[3,3](1.987, 0.568, 1.269, -1.251, 1.263, 1.27, -0.804, -0.47, -1.254)
---
version: 1
name: aten.mul.Tensor 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[3,4] = input
    y: bool[3,4] = input
    mul = aten.mul.Tensor(x, y)
    return mul
  examples:
    x: bool[3,4](0, 1, 0, 0, 1, 1, 0, 1, 0, 1, 0, 1)
    y: bool[3,4](1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1)
