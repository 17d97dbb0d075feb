version: 1
name: aten.sqrt.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    sqrt = aten.sqrt.default(x)
    return sqrt
  examples:
    x: f32[3,4](0.114, 1.261, 1.972, 1.961, 1.537, 0.412, 1.506, 2.017, 0.905, 1.592, 0.818, 1.72)
---
version: 1
name: aten.sqrt.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[2,3,2] = input
    sqrt = aten.sqrt.default(x)
    return sqrt
  examples:
    x: i8[2,3,2](2, 2, 6, 4, 1, 1, 5, 5, 6, 6, 5, 5)
---
version: 1
name: aten.sqrt.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[3,4] = input
    sqrt = aten.sqrt.default(x)
    return sqrt
  examples:
    x: f16[3,4](1.1875, 0.4375, 0.75, 0.125, 0.875, 0.5625, 1.9375, 0.125, 1.875, 2, 0.4375, 0.5625)
