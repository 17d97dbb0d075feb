version: 1
name: aten.alias.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,3] = input
    alias = aten.alias.default(x)
    return alias
  examples:
    x: f32[1,1,4,3](0.5, 0.9375, 1.375, 0, -1.875, -1, -1.9375, 0.375, 1.1875, 1.9375, -1.75, 0.0625)
---
version: 1
name: aten.alias.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    alias = aten.alias.default(x)
    return alias
  examples:
    x: i64[3,4](5, -4, 5, -1, -2, -3, 3, -4, 4, 2, 0, -2)
---
version: 1
name: aten.alias.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[2,3,2] = input
    alias = aten.alias.default(x)
    return alias
  examples:
    x: i8[2,3,2](1, 0, 3, 3, -2, -4, -1, 4, 1, -4, 4, -3)
