version: 1
name: aten.roll.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    roll = aten.roll.default(x, [1], [])
    return roll
  examples:
    x: f32[4,3](-1.875, 0.75, -1, -0.375, -0.625, -1.75, -1, 0.375, -1.5, 1.5625, -0.25, 0)
---
version: 1
name: aten.roll.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,1,4] = input
    roll = aten.roll.default(x, [-1, 3, -3, -3], [2, 0, -1, -3])
    return roll
  examples:
    x: f32[3,1,1,4](-1.63, -0.6, -1.261, 0.357, 1.506, -0.822, 0.056, 0.581, -0.73, 0.765, 1.57, 0.934)
---
version: 1
name: aten.roll.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    roll = aten.roll.default(x, [-3], [1])
    return roll
  examples:
    x: f32[3,4](-1.6875, -1.75, -0.5625, 0.25, 1.8125, -0.125, 1.8125, -0.5, -0.75, -1.9375, 0.0625, 1.625)
---
version: 1
name: aten.roll.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: u8[3,4] = input
    roll = aten.roll.default(x, [1], [])
    return roll
  examples:
    x: u8[3,4](5, 2, 2, 2, 3, 0, 3, 5, 1, 3, 5, 0)
