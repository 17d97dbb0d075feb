version: 1
name: aten.im2col.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3,1] = input
    im2col = aten.im2col.default(x, [1, 1], [1, 1], [1, 1], [1, 1])
    return im2col
  examples:
    x: f32[2,2,3,1](0.688, 1.75, 1.371, -0.75, 1.717, -1.97, -1.288, 0.164, 0.031, -1.513, -1.03, -0.01)
---
version: 1
name: aten.im2col.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    im2col = aten.im2col.default(x, [2, 1], [1, 2], [1, 1], [1, 2])
    return im2col
  examples:
    x: f32[2,2,3](0.393, 1.456, 0.448, -1.405, 1.189, 1.037, 0.497, 1.649, 0.328, 0.153, -1.497, 1.177)
---
version: 1
name: aten.im2col.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[2,1,3,2] = input
    im2col = aten.im2col.default(x, [1, 2], [2, 1], [0, 0], [2, 1])
    return im2col
  examples:
    x: f16[2,1,3,2](1.8125, 1.4375, -0.0625, 1.1875, 2, -2, 1.75, 0.125, -1.25, -0.5, 0.1875, -1.875)
