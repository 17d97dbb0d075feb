version: 1
name: aten.amax.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    amax = aten.amax.default(x, [-2])
    return amax
  examples:
    x: f32[4,3](1.9375, -1.3125, 0.3125, -1.875, 0.75, -0.875, 0.8125, -1, 0.375, -1.4375, -1.3125, -0.875)
---
version: 1
name: aten.amax.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    amax = aten.amax.default(x, [0, -2, 2], True)
    return amax
  examples:
    x: f32[1,4,3](-0.6875, -0.4375, -1.4375, 1.625, 0.75, -1.625, 0.125, -0.3125, -0.0625, 1, 1.5625, -1.1875)
---
version: 1
name: aten.amax.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    amax = aten.amax.default(x, [1])
    return amax
  examples:
    x: f32[3,4](0.793, -0.265, 1.082, -0.488, 0.176, 1.182, -0.04, -1.703, -0.201, -1.942, -1.095, 1.712)
---
version: 1
name: aten.amax.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[1,4,3,1] = input
    amax = aten.amax.default(x, [-1], True)
    return amax
  examples:
    x: i32[1,4,3,1](3, 2, 4, 1, -1, 4, 3, -1, 5, -2, 4, 3)
