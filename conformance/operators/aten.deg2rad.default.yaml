version: 1
name: aten.deg2rad.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    deg2rad = aten.deg2rad.default(x)
    return deg2rad
  examples:
    x: f32[4,3,1](1.881, 1.996, -1.634, 1.607, 0.888, -0.51, 0.471, 0.22, -1.293, -0.231, -0.302, -1.565)
---
version: 1
name: aten.deg2rad.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,4] = input
    deg2rad = aten.deg2rad.default(x)
    return deg2rad
  examples:
    x: i16[3,4](-3, 5, -2, 1, 0, -2, 1, -4, 4, -1, -2, 3)
---
version: 1
name: aten.deg2rad.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,2,1]{8,1,4,4} = input
    deg2rad = aten.deg2rad.default(x)
    return deg2rad
  examples:
    x: f32[1,4,2,1]{8,1,4,4}(0.8125, 0.1875, 0.0625, -2, 1.125, -1, -1.25, 0.5)
