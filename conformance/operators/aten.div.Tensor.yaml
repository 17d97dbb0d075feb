version: 1
name: aten.div.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1] = input
    y: f32[4,3,1] = input
    div = aten.div.Tensor(x, y)
    return div
  examples:
    x: f32[4,3,1](-0.431, -1.497, 0.756, 0.531, 1.097, -0.88, 1.647, -0.802, -0.107, -1.708, 0.446, -0.078)
    y: f32[4,3,1](-0.951, 0.984, 0.505, 1.187, 0.64, -1.014, -1.385, 1.198, 1.374, -0.224, 1.483, 0.338)
---
version: 1
name: aten.div.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    div = aten.div.Tensor(-1.75, x)
    return div
  examples:
    x: f32[3,4,1](-0.5, 1, 1, -0.4375, 0.5, 1.625, 1.375, -0.8125, -0.5625, -0.625, 0.625, -0.5625)
---
version: 1
name: aten.div.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,2] = input
    div = aten.div.Tensor(x, 1.5)
    return div
  examples:
    x: f32[1,2,3,2](0.079, -1.947, 1.612, -1.393, -0.917, -1.552, -0.852, 1.271, -1.856, -0.359, 0.819, -1.743)
---
version: 1
name: aten.div.Tensor 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,4,1] = input
    div = aten.div.Tensor(6.0, x)
    return div
  examples:
    x: f32[1,4,4,1](-1.0625, -1.6875, 1.5, -1.1875, 0.8125, -0.8125, 1.375, -1.375, -1, 1.125, -0.1875, -1, 0.4375, -0.625, 1.8125, 1.6875)
---
version: 1
name: aten.div.Tensor 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3] = input
    y: i32[2,3] = input
    div = aten.div.Tensor(x, y)
    return div
  examples:
    x: f32[2,3](-1.125, -2, -1.25, -1.6875, -1.875, -1.1875)
    y: i32[2,3](-3, -5, 3, 4, 3, 5)
