version: 1
name: aten.erfc.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    erfc = aten.erfc.default(x)
    return erfc
  examples:
    x: f32[3,4](0.8125, -0.5, 0.25, -1.8125, 1.375, -1.4375, -0.375, -0.125, 1.625, 0.25, 0.4375, 0.625)
---
version: 1
name: aten.erfc.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    erfc = aten.erfc.default(x)
    return erfc
  examples:
    x: f32[4,3](-0.5, 1.5, 0, 2, 1, 1.5, -2, 2, 1, -2, 2, -2)
---
version: 1
name: aten.erfc.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[4,3] = input
    erfc = aten.erfc.default(x)
    return erfc
  examples:
    x: i32[4,3](1, -5, -12, -2, -15, -13, 0, -4, -12, -9, -6, -1)
