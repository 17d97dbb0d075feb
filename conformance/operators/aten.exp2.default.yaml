version: 1
name: aten.exp2.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1,1] = input
    exp2 = aten.exp2.default(x)
    return exp2
  examples:
    x: f32[3,4,1,1](1.183, 0.269, -1.2, 1.88, -1.113, -1.118, 1.918, -0.06, -0.135, -1.249, 0.39, -0.051)
---
version: 1
name: aten.exp2.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[2,3,2] = input
    exp2 = aten.exp2.default(x)
    return exp2
  examples:
    x: i32[2,3,2](-3, -10, 2, 4, -4, -13, -9, -16, -13, 6, -7, -1)
---
version: 1
name: aten.exp2.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    exp2 = aten.exp2.default(x)
    return exp2
  examples:
    x: i64[3,4](2, -15, -2, -5, -13, 0, 4, 1, -15, -5, -7, 3)
