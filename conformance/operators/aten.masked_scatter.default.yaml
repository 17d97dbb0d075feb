version: 1
name: aten.masked_scatter.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: bool[3,4] = input
    z: f32[13] = input
    masked_scatter = aten.masked_scatter.default(x, y, z)
    return masked_scatter
  examples:
    x: f32[3,4](-1.615, -0.333, 1.152, 1.89, 1.189, 1.78, -1.553, 1.638, 0.014, -1.4, 1.363, 0.18)
    y: bool[3,4](1, 0, 1, 0, 1, 0, 0, 0, 1, 1, 1, 1)
    z: f32[13](1.375, 1.875, 0.375, 1.25, -1.625, -0.0625, -0.6875, 1.4375, -0.625, -0.4375, -1.1875, -0.0625, -1.625)
---
version: 1
name: aten.masked_scatter.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: bool[3,1] = input
    z: f32[13] = input
    masked_scatter = aten.masked_scatter.default(x, y, z)
    return masked_scatter
  examples:
    x: f32[3,4](1.923, 1.495, -1.898, 1.453, 0.532, 1.768, -1.758, 0.039, -1.787, -1.754, 0.283, -1.625)
    y: bool[3,1](1)
    z: f32[13](0.125, 1.5625, -0.0625, -1.4375, -0.625, -1.5, -0.6875, -1.8125, -1, -1.875, 1.3125, -1.0625, -0.75)
---
version: 1
name: aten.masked_scatter.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: bool[] = input
    z: f32[3,4] = input
    masked_scatter = aten.masked_scatter.default(x, y, z)
    return masked_scatter
  examples:
    x: f32[3,4](-1.1875, -1.5, -0.1875, -0.1875, 1.8125, 1.8125, 1.1875, 1.375, 1.5625, 0.3125, -1.3125, 0.5625)
    y: bool[]
    z: f32[3,4](-0.26, 0.336, -0.765, 0.184, -1.198, 0.347, 1.176, -1.268, -0.248, 0.883, 1.472, 1.619)
