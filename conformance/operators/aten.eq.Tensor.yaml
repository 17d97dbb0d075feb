version: 1
name: aten.eq.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1] = input
    y: f32[4,3,1] = input
    eq = aten.eq.Tensor(x, y)
    return eq
  examples:
    x: f32[4,3,1](0.031, -0.787, -1.558, -1.194, 0.961, 1.611, 1.664, 0.955, 0.263, 0.343, -0.366, -1.615)
    y: f32[4,3,1](-1.026, -1.175, 1.465, -0.463, 1.906, 0.791, 0.866, -0.491, -0.975, -1.12, 1.054, -1.324)
---
version: 1
name: aten.eq.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,4]{4,1,1} = input
    y: f32[1,1,1] = input
    eq = aten.eq.Tensor(x, y)
    return eq
  examples:
    x: f32[4,1,4]{4,1,1}(0.821, -0.221, 0.473, -1.959, 0.391, -1.911, 1.267, 1.198, -1.167, 1.805, -1.436, -0.313, 1.311, 0.498, 0.119, 0.273)
    y: f32[1,1,1](-1.0625)
---
version: 1
name: aten.eq.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,1] = input
    y: bool[2,3,1]{3,1,3} = input
    eq = aten.eq.Tensor(x, y)
    return eq
  examples:
    x: f32[2,3,1](-0.181, 1.576, -0.202, -1.941, 1.345, -1.431)
    y: bool[2,3,1]{3,1,3}(0, 1, 0, 1, 1, 0)
