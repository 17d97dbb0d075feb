version: 1
name: aten.expand.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    y: f32[1] = input
    expand = aten.expand.default(y, [1])
    return expand
  examples:
    x: f32[4](1.8125, 0.375, 1.9375, 1.375)
    y: f32[1](1.333)
---
version: 1
name: aten.expand.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1] = input
    expand = aten.expand.default(x, [-1, 3, -1])
    return expand
  examples:
    x: f32[4,3,1](1.562, 1.694, 0.398, 1.361, 0.342, 0.569, 0.375, -0.455, 0.552, -1.593, 1.487, -0.974)
---
version: 1
name: aten.expand.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[3,4]{1,3} = input
    y: i8[3,1] = input
    expand = aten.expand.default(y, [3, -1])
    return expand
  examples:
    x: i8[3,4]{1,3}(-3, -5, 5, -5, 0, -4, -4, -5, 3, -4, -4, 1)
    y: i8[3,1](-3, 0, -5)
