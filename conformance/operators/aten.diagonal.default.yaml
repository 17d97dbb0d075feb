version: 1
name: aten.diagonal.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    diagonal = aten.diagonal.default(x, 0, 0, 1)
    return diagonal
  examples:
    x: f32[3,4](0.4375, -1.375, -0.375, -1.6875, 1.625, -1.6875, -0.0625, -1.6875, -1.0625, -1.125, -0.6875, 0.9375)
---
version: 1
name: aten.diagonal.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    diagonal = aten.diagonal.default(x, 1, 1, -2)
    return diagonal
  examples:
    x: f32[3,4](1.4375, -0.125, 1.0625, 1.5625, -1.25, -1.125, 0.6875, 0.625, -0.375, 0.9375, -1.1875, -0.5)
---
version: 1
name: aten.diagonal.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    diagonal = aten.diagonal.default(x, -1, -1, 0)
    return diagonal
  examples:
    x: f32[3,4](0.358, 0.02, 0.464, 1.41, 0.195, -0.362, -0.768, 0.675, -0.419, -0.124, 0.729, 1.418)
---
version: 1
name: aten.diagonal.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,1,2] = input
    diagonal = aten.diagonal.default(x, 0, 3, 2)
    return diagonal
  examples:
    x: f32[1,4,1,2](-1.026, 0.647, 1.249, -1.557, -1.972, 1.662, -1.675, 1.315)
---
version: 1
name: aten.diagonal.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    diagonal = aten.diagonal.default(x, -4, 0, -1)
    return diagonal
  examples:
    x: f32[4,3](1.229, 1.976, 1.517, -1.025, 0.695, 0.089, -1.745, -1.293, -1.893, -0.979, 1.16, -1.089)
