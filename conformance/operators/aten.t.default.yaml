version: 1
name: aten.t.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    t = aten.t.default(x)
    return t
  examples:
    x: f32[3,4](-1.4375, 0.3125, -1.375, 1.75, -0.875, 0.6875, -0.5, -1.625, 0.0625, -0.625, -1.4375, 1.0625)
---
version: 1
name: aten.t.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: u8[3,3] = input
    t = aten.t.default(x)
    return t
  examples:
    x: u8[3,3](1, 5, 4, 5, 5, 3, 3, 5, 3)
---
version: 1
name: aten.t.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,4] = input
    t = aten.t.default(x)
    return t
  examples:
    x: bool[3,4](0, 1, 1, 0, 1, 1, 1, 0, 0, 0, 1, 1)
