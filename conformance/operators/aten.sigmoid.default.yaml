version: 1
name: aten.sigmoid.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    sigmoid = aten.sigmoid.default(x)
    return sigmoid
  examples:
    x: f32[3,4](-1.857, 1.459, 0.97, -1.797, 1.758, 1.707, -1.046, -0.318, -1.777, -1.953, 0.127, 1.799)
---
version: 1
name: aten.sigmoid.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,2,3,2] = input
    sigmoid = aten.sigmoid.default(x)
    return sigmoid
  examples:
    x: i64[1,2,3,2](4, 4, -5, -3, 5, -2, 3, 4, 0, -5, -1, 3)
---
version: 1
name: aten.sigmoid.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,3,2] = input
    sigmoid = aten.sigmoid.default(x)
    return sigmoid
  examples:
    x: i8[4,3,2](4, -3, -4, 0, -3, 5, -4, 4, 0, 5, -3, -3, 5, 5, 5, -4, 0, 3, 1, -1, 4, -1, 0, 1)
