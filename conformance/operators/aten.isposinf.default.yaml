version: 1
name: aten.isposinf.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    isposinf = aten.isposinf.default(x)
    return isposinf
  examples:
    x: f32[4,3](-1.5625, -1.4375, -0.0625, -1.125, 0.6875, 1.8125, -1.625, 1, 0.125, -1.125, 1.125, 1.0625)
---
version: 1
name: aten.isposinf.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,1,4] = input
    isposinf = aten.isposinf.default(x)
    return isposinf
  examples:
    x: bool[3,1,4](1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1, 1)
---
version: 1
name: aten.isposinf.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[2,3,2] = input
    isposinf = aten.isposinf.default(x)
    return isposinf
  examples:
    x: f64[2,3,2](-0.25, 1.3125, 0.5625, 0.4375, 1.625, -1.8125, 0.0, 1.8125, 0.875, -1.5625, 1.75, -1.25)
