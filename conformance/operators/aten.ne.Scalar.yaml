version: 1
name: aten.ne.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,1,4] = input
    ne = aten.ne.Scalar(x, 0)
    return ne
  examples:
    x: f32[3,1,1,4](1.574, -0.906, 1.775, 1.505, -0.452, -1.01, -0.06, -1.942, -1.526, 0.419, -0.605, 0.98)
---
version: 1
name: aten.ne.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    ne = aten.ne.Scalar(x, 3)
    return ne
  examples:
    x: f32[3,4,1](-1.0625, -1.375, 1.3125, -0.75, 1.5625, -0.4375, -0.75, 0.375, -1.5, 1.25, 1.3125, -0.3125)
---
version: 1
name: aten.ne.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3] = input
    ne = aten.ne.Scalar(x, 1.25)
    return ne
  examples:
    x: f32[4,1,3](-0.357, -1.738, 0.395, -1.937, -0.762, 0.113, -1.649, 0.771, -0.525, 0.353, 1.07, -1.208)
---
version: 1
name: aten.ne.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,3,2,2] = input
    ne = aten.ne.Scalar(x, -1)
    return ne
  examples:
    x: f32[1,1,3,2,2](1.25, -0.875, -1.1875, -0.3125, 0.6875, 0.625, 0.5, -0.1875, 1.75, -1.4375, -1.25, -0.625)
---
version: 1
name: aten.ne.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[2,2,2,1] = input
    ne = aten.ne.Scalar(x, 0)
    return ne
  examples:
    x: bool[2,2,2,1](1, 0, 0, 1, 0, 0, 0, 0)
