version: 1
name: aten.bmm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    y: f32[3,2,3] = input
    bmm = aten.bmm.default(x, y)
    return bmm
  examples:
    x: f32[3,2,2](1.108, 0.764, -0.995, 1.165, 0.754, -0.704, -0.159, -1.745, 0.805, 1.197, -0.937, 0.382)
    y: f32[3,2,3](-1.633, 1.667, 1.543, 0.88, 1.464, -0.312, 1.887, 0.093, -1.758, -0.514, -0.434, -0.79, -0.843, 1.301, -0.342, -1.711, -0.532, -1.277)
---
version: 1
name: aten.bmm.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    y: f32[1,3,4] = input
    bmm = aten.bmm.default(x, y)
    return bmm
  examples:
    x: f32[1,4,3](1.9375, 1.5, 0.6875, 1.125, -1.0625, -0.8125, -1, -1.25, -1.5, 1.625, 0, 2)
    y: f32[1,3,4](-0.75, 1.75, -0.5625, -1.625, -1.9375, -1.875, 1.125, -1.0625, -1.75, 0.4375, -0.6875, -0.125)
---
version: 1
name: aten.bmm.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[1,4,3] = input
    y: bf16[1,3,1] = input
    bmm = aten.bmm.default(x, y)
    return bmm
  examples:
    x: bf16[1,4,3](-1.125, -2, 2, 1.1875, -1.25, 0.5, 0.0625, -0.8125, -1.4375, -0.25, 0.625, 0.8125)
    y: bf16[1,3,1](-0.5, 1.625, -1.25)
