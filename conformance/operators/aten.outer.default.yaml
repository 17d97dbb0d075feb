version: 1
name: aten.outer.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3] = input
    y: f32[4] = input
    outer = aten.outer.default(x, y)
    return outer
  examples:
    x: f32[3](1.5, -0.25, 2)
    y: f32[4](0.5, -1.75, 3, 1.25)
---
version: 1
name: aten.outer.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: i64[3] = input
    y: i64[4] = input
    outer = aten.outer.default(x, y)
    return outer
  examples:
    x: i64[3](3, -1, 2)
    y: i64[4](5, 0, -4, 7)
---
version: 1
name: aten.outer.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3] = input
    y: f16[4] = input
    outer = aten.outer.default(x, y)
    return outer
  examples:
    x: f16[3](1.5, -0.25, 2)
    y: f16[4](0.5, -1.75, 3, 1.25)
