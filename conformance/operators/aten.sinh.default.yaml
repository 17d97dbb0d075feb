version: 1
name: aten.sinh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    sinh = aten.sinh.default(x)
    return sinh
  examples:
    x: f32[3,4](-1.0625, -1.875, -1.5625, -1.25, -0.8125, -0.0625, 0.1875, 0, 1.1875, -0.5625, 1.5, 0.5625)
---
version: 1
name: aten.sinh.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[4,3] = input
    sinh = aten.sinh.default(x)
    return sinh
  examples:
    x: i32[4,3](2, 5, -1, 4, 6, -4, 0, -5, -5, 1, 1, 2)
---
version: 1
name: aten.sinh.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,2,1] = input
    sinh = aten.sinh.default(x)
    return sinh
  examples:
    x: i64[3,2,1](-2, 0, -4, 5, 0, -4)
