version: 1
name: aten.repeat.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3] = input
    repeat = aten.repeat.default(x, [1, 1, 1, 1])
    return repeat
  examples:
    x: f32[1,2,2,3](0.1875, 0.1875, -1.6875, 1.6875, 0.5, -0.1875, 0.5, -0.875, 1.4375, -1.9375, 0.5625, -0.875)
---
version: 1
name: aten.repeat.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    repeat = aten.repeat.default(x, [1, 2, 1, 1])
    return repeat
  examples:
    x: f32[3,4,1](-1.625, 0.1875, 1.9375, -0.8125, 0.875, -2, -1.5, 0.0625, 0.125, -1.375, -0.125, -1.9375)
---
version: 1
name: aten.repeat.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    repeat = aten.repeat.default(x, [3])
    return repeat
  examples:
    x: f32[](0.625)
