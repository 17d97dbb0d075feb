version: 1
name: aten.copy.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    copy = aten.copy.default(x, y)
    return copy
  examples:
    x: f32[3,4](0.326, -1.839, 1.79, 0.54, -0.239, -1.448, 0.514, -0.489, 1.85, -1.803, -0.214, 0.683)
    y: f32[3,4](-0.947, 0.669, 1.252, -0.105, -1.735, -0.359, 1.724, -0.704, 0.955, -1.475, -0.859, -1.277)
---
version: 1
name: aten.copy.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    y: f32[1] = input
    copy = aten.copy.default(x, y)
    return copy
  examples:
    x: f32[4](0.3125, -0.5625, 1.75, -1.4375)
    y: f32[1](-0.75)
---
version: 1
name: aten.copy.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[3,4] = input
    y: f32[3,4] = input
    copy = aten.copy.default(x, y)
    return copy
  examples:
    x: i8[3,4](-3, -2, 1, -1, 3, 2, 4, -5, 1, 2, -5, 0)
    y: f32[3,4](0.72, -0.707, -1.866, -0.188, -0.338, 0.717, 1.17, -0.577, 1.29, -0.282, 1.828, -1.534)
