version: 1
name: aten.squeeze.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[4,1]{1,4} = input
    squeeze = aten.squeeze.default(y)
    return squeeze
  examples:
    x: f32[4,3](0.4375, 0.125, -2, -1.3125, -0.25, -1, -2, 0.875, 0.8125, 0.125, -1, 0.8125)
    y: f32[4,1]{1,4}(1.634, -0.656, -0.119, 0.482)
---
version: 1
name: aten.squeeze.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,4] = input
    y: bool[1,4] = input
    squeeze = aten.squeeze.default(y)
    return squeeze
  examples:
    x: bool[3,4](0, 1, 0, 1, 1, 1, 0, 0, 1, 0, 1, 1)
    y: bool[1,4](1, 0, 1, 0)
---
version: 1
name: aten.squeeze.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,4] = input
    y: i16[3,1] = input
    squeeze = aten.squeeze.default(y)
    return squeeze
  examples:
    x: i16[3,4](2, -5, -1, -3, 1, -4, 0, -5, 1, 2, -5, -1)
    y: i16[3,1](2, 4, 3)
