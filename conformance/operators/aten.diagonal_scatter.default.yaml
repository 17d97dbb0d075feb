version: 1
name: aten.diagonal_scatter.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3] = input
    diagonal_scatter = aten.diagonal_scatter.default(x, y, 0, 0, 1)
    return diagonal_scatter
  examples:
    x: f32[3,4](-1.278, 1.01, 1.657, 1.491, 0.107, 1.834, -0.037, -1.643, -0.149, -0.175, 0.141, -1.486)
    y: f32[3](1.942, 1.554, -1.002)
---
version: 1
name: aten.diagonal_scatter.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    y: f32[2,1] = input
    diagonal_scatter = aten.diagonal_scatter.default(x, y, -1, 2, -2)
    return diagonal_scatter
  examples:
    x: f32[2,3,2](1.916, 0.032, 1.001, -0.295, -0.556, -1.439, -0.269, 1.535, -0.808, -1.786, -1.204, -1.71)
    y: f32[2,1](-1.936, 0.115)
---
version: 1
name: aten.diagonal_scatter.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[1] = input
    diagonal_scatter = aten.diagonal_scatter.default(x, y, 2, -1, 0)
    return diagonal_scatter
  examples:
    x: f32[3,4](-0.5625, -1.5625, -1, 1.75, 1.8125, -1.5625, -0.8125, 0.625, 2, 1.75, -0.9375, 1)
    y: f32[1](-1.906)
---
version: 1
name: aten.diagonal_scatter.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    y: f32[1] = input
    diagonal_scatter = aten.diagonal_scatter.default(x, y, 1, 1, 0)
    return diagonal_scatter
  examples:
    x: f32[2,2](1.5, -1.625, 0.1875, -1.8125)
    y: f32[1](-1.8125)
---
version: 1
name: aten.diagonal_scatter.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,3] = input
    y: i8[1] = input
    diagonal_scatter = aten.diagonal_scatter.default(x, y, 2, 0, 1)
    return diagonal_scatter
  examples:
    x: i8[4,3](0, 2, -2, -1, 4, -4, 0, 2, 2, -3, -5, -1)
    y: i8[1]
