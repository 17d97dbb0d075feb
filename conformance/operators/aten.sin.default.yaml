version: 1
name: aten.sin.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    sin = aten.sin.default(x)
    return sin
  examples:
    x: f32[4,3](1.827, 0.747, -0.225, 0.303, -1.727, -0.049, -1.357, -1.311, -0.111, 0.756, -1.239, 1.431)
---
version: 1
name: aten.sin.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,1,3,1]{3,1,1,1} = input
    sin = aten.sin.default(x)
    return sin
  examples:
    x: i8[4,1,3,1]{3,1,1,1}(-7, 14, 16, 5, 15, 9, 9, -7, -15, -10, 6, 6)
---
version: 1
name: aten.sin.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,2,1] = input
    sin = aten.sin.default(x)
    return sin
  examples:
    x: i16[4,2,1](-14, 4, 5, -2, -6, 2, -12, 1)
