version: 1
name: aten.sign.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    sign = aten.sign.default(x)
    return sign
  examples:
    x: f32[3,4](1.125, -0.1875, 0.625, 0.9375, 1.0625, 1.5625, 0.9375, -1, -0.0625, -0.8125, 1.5625, -1.75)
---
version: 1
name: aten.sign.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,1,3] = input
    sign = aten.sign.default(x)
    return sign
  examples:
    x: i64[4,1,3](-4, 5, 3, -3, 2, -5, -1, 2, -2, -3, 0, 5)
---
version: 1
name: aten.sign.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[2,2,1,3,1] = input
    sign = aten.sign.default(x)
    return sign
  examples:
    x: u8[2,2,1,3,1](0, 3, 5, 0, 1, 3, 2, 5, 2, 0, 2, 1)
