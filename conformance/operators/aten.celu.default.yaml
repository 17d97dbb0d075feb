version: 1
name: aten.celu.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    celu = aten.celu.default(x)
    return celu
  examples:
    x: f32[3,4](0.781, 1.822, 0.115, 1.679, 0.661, -0.014, 0.482, 1.451, -0.97, -1.88, 0.219, 0.311)
---
version: 1
name: aten.celu.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    celu = aten.celu.default(x, 0.5)
    return celu
  examples:
    x: f32[2,3,2](-1.375, -1.8125, 1.25, -1.5, -0.625, -0.3125, -0.3125, 1.9375, 0.9375, 0.6875, -1.25, -0.8125)
---
version: 1
name: aten.celu.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4] = input
    celu = aten.celu.default(x, 2)
    return celu
  examples:
    x: f32[1,3,4](1.457, 0.946, -0.151, 1.09, -0.952, -1.594, -1.8, 1.139, -0.956, -0.66, 1.086, 1.853)
---
version: 1
name: aten.celu.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    celu = aten.celu.default(x, 2)
    return celu
  examples:
    x: f32[4,3](0)
