version: 1
name: aten.isnan.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3] = input
    isnan = aten.isnan.default(x)
    return isnan
  examples:
    x: f32[4,1,3](0.0625, -1.125, 0.625, 0.5, 1.5625, 0.4375, -1.375, -0.5625, -0.125, -1.6875, -1.5, 0.875)
---
version: 1
name: aten.isnan.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[2,4] = input
    isnan = aten.isnan.default(x)
    return isnan
  examples:
    x: bool[2,4](1, 1, 0, 1, 0, 1, 1, 1)
---
version: 1
name: aten.isnan.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,3] = input
    isnan = aten.isnan.default(x)
    return isnan
  examples:
    x: i8[4,3](-1, -3, 0, -5, 5, -3, -1, 1, -3, -2, -2, -2)
