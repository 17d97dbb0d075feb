version: 1
name: aten.atan.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3] = input
    atan = aten.atan.default(x)
    return atan
  examples:
    x: f32[1,2,2,3](-0.125, -2, 0.875, -1.875, 1.5625, 0.6875, 1.8125, 1.8125, 1.75, 0.125, 1.875, 1.3125)
---
version: 1
name: aten.atan.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[1,3,1,4] = input
    atan = aten.atan.default(x)
    return atan
  examples:
    x: i8[1,3,1,4](-1, -1, -4, 3, -3, 5, 1, 2, 0, -2, -1, -1)
---
version: 1
name: aten.atan.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3,1,1]{3,1,3,3} = input
    atan = aten.atan.default(x)
    return atan
  examples:
    x: f32[3,3,1,1]{3,1,3,3}(-0.602, 0.439, -0.16, 1.65, -1.073, -1.61, 0.907, 0.324, 1.506)
