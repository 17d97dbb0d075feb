version: 1
name: aten.tan.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,3,2] = input
    tan = aten.tan.default(x)
    return tan
  examples:
    x: f32[2,1,3,2](1, 1.25, -0.625, 0.0625, -1.0625, -0.8125, -0.625, 1.125, 0.8125, 0.9375, -0.5625, -0.9375)
---
version: 1
name: aten.tan.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[1,2,3,2] = input
    tan = aten.tan.default(x)
    return tan
  examples:
    x: u8[1,2,3,2](1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0)
---
version: 1
name: aten.tan.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[3,4,1,1] = input
    tan = aten.tan.default(x)
    return tan
  examples:
    x: i16[3,4,1,1](0, 0, 1, -1, 1, 1, 1, 1, 0, -1, 1, 0)
