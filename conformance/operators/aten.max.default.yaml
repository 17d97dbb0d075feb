version: 1
name: aten.max.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    max_1 = aten.max.default(x)
    return max_1
  examples:
    x: f32[3,4](1.625, 2, 0.4375, 0.1875, 1.875, -0.5625, 1.9375, 0.625, -0.6875, 1.25, -1.5625, -0.25)
---
version: 1
name: aten.max.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,4] = input
    max_1 = aten.max.default(x)
    return max_1
  examples:
    x: u8[4,4](1, 3, 4, 1, 3, 0, 5, 4, 0, 1, 1, 3, 2, 4, 4, 2)
---
version: 1
name: aten.max.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,3] = input
    max_1 = aten.max.default(x)
    return max_1
  examples:
    x: i16[4,3](3, -2, 0, -1, 4, 2, -1, 4, 4, -3, 3, 3)
