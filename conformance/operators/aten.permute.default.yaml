version: 1
name: aten.permute.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    permute = aten.permute.default(x, [0, 1])
    return permute
  examples:
    x: f32[4,3](1.125, -1.9375, -0.75, -1.5625, 1.8125, 1.8125, 1, 1.4375, 0.4375, 1.875, -0.625, 0.0625)
---
version: 1
name: aten.permute.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1,1] = input
    permute = aten.permute.default(x, [-4, -2, 3, 1])
    return permute
  examples:
    x: f32[4,3,1,1](-1.031, -0.953, 0.96, -0.929, 1.702, 1.113, -0.687, -1.618, -1.063, 1.225, 1.199, -1.814)
---
version: 1
name: aten.permute.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[3,4] = input
    permute = aten.permute.default(x, [-1, 0])
    return permute
  examples:
    x: i8[3,4](-5, 3, -3, -4, -2, -5, 1, 5, 4, 4, -4, -1)
