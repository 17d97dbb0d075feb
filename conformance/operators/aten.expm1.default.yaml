version: 1
name: aten.expm1.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    expm1 = aten.expm1.default(x)
    return expm1
  examples:
    x: f32[3,4](-0.625, -0.75, 0.125, 0.875, -0.125, -1.4375, -0.4375, 0.0625, 1.4375, -2, -1.375, -1.75)
---
version: 1
name: aten.expm1.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[3,4] = input
    expm1 = aten.expm1.default(x)
    return expm1
  examples:
    x: u8[3,4](5, 3, 4, 0, 6, 6, 4, 4, 4, 5, 2, 4)
---
version: 1
name: aten.expm1.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    expm1 = aten.expm1.default(x)
    return expm1
  examples:
    x: f32[2,2,3](0)
