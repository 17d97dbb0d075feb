version: 1
name: aten.logical_not.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    logical_not = aten.logical_not.default(x)
    return logical_not
  examples:
    x: f32[4,3](-1.1875, -1.125, -1.5625, -0.875, 1.5, -1.625, -1.375, -0.9375, -1.75, 0.375, 1.875, 0)
---
version: 1
name: aten.logical_not.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[4,3] = input
    logical_not = aten.logical_not.default(x)
    return logical_not
  examples:
    x: f64[4,3](-0.4375, -1.875, -0.625, 1.1875, 0.625, 0.5625, 0.125, -2.0, -1.9375, 1.0, 1.8125, 1.75)
---
version: 1
name: aten.logical_not.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[4,1,3,1] = input
    logical_not = aten.logical_not.default(x)
    return logical_not
  examples:
    x: bool[4,1,3,1](0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1)
