version: 1
name: aten.reflection_pad3d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,2,3] = input
    reflection_pad3d = aten.reflection_pad3d.default(x, [1, 0, 1, 1, 0, 0])
    return reflection_pad3d
  examples:
    x: f32[2,1,2,3](1.856, 0.188, 1.232, 0.089, 1.377, 1.433, -1.711, 1.952, -0.718, -0.761, 0.871, 1.753)
---
version: 1
name: aten.reflection_pad3d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1,1] = input
    reflection_pad3d = aten.reflection_pad3d.default(x, [0, 0, 0, 0, 2, 0])
    return reflection_pad3d
  examples:
    x: f32[3,4,1,1](-1.9375, -0.9375, 0.3125, 0.375, -0.125, 1.0625, -1.3125, -1.875, 0.6875, 1.375, -1.125, 1.4375)
---
version: 1
name: aten.reflection_pad3d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,1,1,4] = input
    reflection_pad3d = aten.reflection_pad3d.default(x, [0, 1, 0, 0, 0, 0])
    return reflection_pad3d
  examples:
    x: bf16[3,1,1,4](-1, -1.9375, 1.9375, 1.8125, -0.875, 0.5625, -0.4375, 0.6875, 0.5, -0.5625, 0.6875, 0.5)
