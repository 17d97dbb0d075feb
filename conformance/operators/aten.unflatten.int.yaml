version: 1
name: aten.unflatten.int 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,4,2] = input
    unflatten = aten.unflatten.int(x, 1, [1, 1])
    return unflatten
  examples:
    x: f32[2,1,4,2](-1.788, 0.83, 1.156, 1.806, -0.857, 0.18, 1.526, 1.094, 1.12, -0.119, -0.031, -0.383, 1.097, 1.406, 1.238, 1.55)
---
version: 1
name: aten.unflatten.int 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    unflatten = aten.unflatten.int(x, -1, [3, -1])
    return unflatten
  examples:
    x: f32[2,2,3](-0.617, -0.372, 0.891, 1.645, -0.692, 0.286, 1.463, 1.357, -1.261, 0.484, 1.973, -1.313)
---
version: 1
name: aten.unflatten.int 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    unflatten = aten.unflatten.int(x, 2, [2, -1])
    return unflatten
  examples:
    x: f32[3,2,2](-1.8125, 1.6875, 0.125, -1.5, 0.3125, 1.125, -0.5625, 0.5, 0.375, 0.5, 0.5, -1.5625)
---
version: 1
name: aten.unflatten.int 4
system: operators
tags: [operators]
program:
  graph: |
    x: u8[3,4] = input
    unflatten = aten.unflatten.int(x, -1, [-1, 2])
    return unflatten
  examples:
    x: u8[3,4](1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 4)
