version: 1
name: aten.eq.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1]{4,1,4} = input
    eq = aten.eq.Scalar(x, 1)
    return eq
  examples:
    x: f32[3,4,1]{4,1,4}(-0.6875, 0.75, -0.875, -1.125, 0.25, 1.5, 1.5, 1.25, 1, 1.25, 1.75, -2)
---
version: 1
name: aten.eq.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    eq = aten.eq.Scalar(x, -0.25)
    return eq
  examples:
    x: f32[4,3](-0.168, 1.536, -1.207, -1.604, 1.388, -0.767, -1.717, 0.225, 0.579, 0.499, -0.471, -0.809)
---
version: 1
name: aten.eq.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    eq = aten.eq.Scalar(x, 0.7)
    return eq
  examples:
    x: f32[2,2,3](1.301, 0.97, 1.991, 1.38, -1.301, -1.133, -1.164, -1.024, 0.964, -0.726, -0.559, -1.413)
---
version: 1
name: aten.eq.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2] = input
    eq = aten.eq.Scalar(x, 2)
    return eq
  examples:
    x: f32[3,1,2,2](0.842, 0.454, -0.253, 1.714, 1.11, -0.935, 0.813, 1.405, -0.434, 1.762, 0.453, 1.052)
---
version: 1
name: aten.eq.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[3,2] = input
    eq = aten.eq.Scalar(x, True)
    return eq
  examples:
    x: bool[3,2](1, 0, 1, 0, 1, 0)
