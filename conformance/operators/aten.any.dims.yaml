version: 1
name: aten.any.dims 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    any_1 = aten.any.dims(x, None)
    return any_1
  examples:
    x: f32[3,4](0.1875, -1.875, -1.625, 0.4375, -0.5, -1.0625, -1.875, 1.125, -0.1875, 0.5625, -0.4375, -0.4375)
---
version: 1
name: aten.any.dims 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3] = input
    any_1 = aten.any.dims(x, [1, -3, 2], True)
    return any_1
  examples:
    x: f32[1,2,3](0.136, 0.498, -0.985, -1.483, 1.143, -0.18)
---
version: 1
name: aten.any.dims 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    any_1 = aten.any.dims(x, [0, 1])
    return any_1
  examples:
    x: f32[4,3](-1.328, 1.37, -0.42, -1, -0.996, 1.688, -0.445, -1.694, -0.919, 0.838, -1.714, 0.467)
---
version: 1
name: aten.any.dims 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[3,4] = input
    any_1 = aten.any.dims(x, [0, -1])
    return any_1
  examples:
    x: i32[3,4](5, 0, -5, 3, 4, -4, 2, -3, -3, -2, 1, 4)
