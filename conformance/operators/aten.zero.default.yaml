version: 1
name: aten.zero.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4,1] = input
    zero = aten.zero.default(x)
    return zero
  examples:
    x: f32[1,3,4,1](-0.637, 1.923, 1.771, 0.161, -1.813, -0.541, 1.639, 0.51, 1.93, 0.167, -0.992, 0.987)
---
version: 1
name: aten.zero.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: u8[3,1,3,1] = input
    zero = aten.zero.default(x)
    return zero
  examples:
    x: u8[3,1,3,1](0, 5, 1, 5, 2, 2, 4, 3, 0)
---
version: 1
name: aten.zero.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: i8[2,2,3,1] = input
    zero = aten.zero.default(x)
    return zero
  examples:
    x: i8[2,2,3,1](-2, -2, 5, 1, -5, -1, 3, -2, -3, 2, -4, 5)
