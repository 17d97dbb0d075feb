version: 1
name: aten.abs.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    abs_1 = aten.abs.default(x)
    return abs_1
  examples:
    x: f32[3,1,4](-1.078, 0.621, 0.721, 1.868, 0.58, -1.403, -1.348, -0.201, -1.956, -1.322, 0.75, -1.006)
---
version: 1
name: aten.abs.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,1,3] = input
    abs_1 = aten.abs.default(x)
    return abs_1
  examples:
    x: u8[4,1,3](2, 4, 1, 3, 4, 5, 2, 2, 3, 4, 4, 4)
---
version: 1
name: aten.abs.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    abs_1 = aten.abs.default(x)
    return abs_1
  examples:
    x: f32[4,3](1.2676506e+30, 1.5, 1, -2, 1.2676506e+30, -1.2676506e+30, 1.2676506e+30, -1.2676506e+30, -0.5, -1.2676506e+30, -1.5, 1.2676506e+30)
