version: 1
name: aten.isfinite.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,3,1,2] = input
    isfinite = aten.isfinite.default(x)
    return isfinite
  examples:
    x: f32[1,2,3,1,2](1, 0.25, 0.5, -0.875, 1.8125, -0.25, 0.8125, 0.125, 0.5, -1, -0.0625, -1.3125)
---
version: 1
name: aten.isfinite.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: bool[2,1,3,2] = input
    isfinite = aten.isfinite.default(x)
    return isfinite
  examples:
    x: bool[2,1,3,2](1, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1)
---
version: 1
name: aten.isfinite.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: i32[3,3] = input
    isfinite = aten.isfinite.default(x)
    return isfinite
  examples:
    x: i32[3,3](4, -2, 5, 3, 4, 5, 4, 4, 1)
