version: 1
name: aten.lgamma.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,3] = input
    lgamma = aten.lgamma.default(x)
    return lgamma
  examples:
    x: f32[1,1,4,3](0.25, 1.25, 1.5, 1.0625, 1.3125, 0.5, 2, 1.3125, 0.8125, 1.5625, 0.0625, 1.3125)
---
version: 1
name: aten.lgamma.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[1,4,1,3,1] = input
    lgamma = aten.lgamma.default(x)
    return lgamma
  examples:
    x: u8[1,4,1,3,1](4, 2, 2, 16, 10, 2, 5, 10, 2, 8, 10, 1)
---
version: 1
name: aten.lgamma.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    lgamma = aten.lgamma.default(x)
    return lgamma
  examples:
    x: i64[3,4](2, 6, 7, 3, 9, 9, 16, 16, 13, 9, 1, 1)
