version: 1
name: aten.ne.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    ne = aten.ne.Tensor(x, y)
    return ne
  examples:
    x: f32[3,4](1.125, 2, -0.5, -0.875, -0.25, 0.375, 1.6875, 0.375, 0, -1.0625, -0.4375, -0.3125)
    y: f32[3,4](-1.375, 0.9375, 1.3125, -1.9375, -0.125, -0.625, 1.25, 1.5, 0.5, 1.6875, 1, -0.75)
---
version: 1
name: aten.ne.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[2,2,3] = input
    y: bool[2,2,3] = input
    ne = aten.ne.Tensor(x, y)
    return ne
  examples:
    x: bool[2,2,3](0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0)
    y: bool[2,2,3](0, 0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0)
---
version: 1
name: aten.ne.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2] = input
    y: i32[3,2,1,2] = input
    ne = aten.ne.Tensor(x, y)
    return ne
  examples:
    x: f32[3,2,1,2](-0.766, -1.729, -0.209, 0.651, 0.455, 1.632, -0.848, 0.976, 1.672, -0.904, -0.3, -0.399)
    y: i32[3,2,1,2](3, -4, -4, -2, -5, 5, -4, 1, 1, -2, 0, 2)
