version: 1
name: aten.min.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    min_1 = aten.min.default(x)
    return min_1
  examples:
    x: f32[4,3](-1.0625, -0.0625, 1, -1.125, 0.0625, -0.6875, -0.3125, 0.75, -1.75, -1.9375, 1.8125, 1.3125)
---
version: 1
name: aten.min.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,3] = input
    min_1 = aten.min.default(x)
    return min_1
  examples:
    x: u8[4,3](5, 2, 2, 4, 1, 5, 5, 3, 3, 3, 2, 3)
---
version: 1
name: aten.min.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[2,4] = input
    min_1 = aten.min.default(x)
    return min_1
  examples:
    x: i16[2,4](-5, -3, 1, -1, 4, -1, -5, -2)
