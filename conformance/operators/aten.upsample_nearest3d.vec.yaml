version: 1
name: aten.upsample_nearest3d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,2,1,2] = input
    upsample_nearest3d = aten.upsample_nearest3d.vec(x, None, [3.0, 3.0, 2.0])
    return upsample_nearest3d
  examples:
    x: f32[3,1,2,1,2](-1.0625, -1.0625, -1.5, -0.375, 0, -1.75, 1.0625, -1.125, 1.25, 1.25, 1.75, 0.3125)
---
version: 1
name: aten.upsample_nearest3d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,1,1,2] = input
    upsample_nearest3d = aten.upsample_nearest3d.vec(x, [2, 2, 6], None)
    return upsample_nearest3d
  examples:
    x: f32[3,2,1,1,2](-1.25, -0.75, -0.1875, -0.1875, 1.5, -0.375, 1.9375, -0.0625, -1.4375, 0.9375, 1.3125, 0)
---
version: 1
name: aten.upsample_nearest3d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3,1,1] = input
    upsample_nearest3d = aten.upsample_nearest3d.vec(x, None, [2.0, 2.0, 2.0])
    return upsample_nearest3d
  examples:
    x: f32[1,4,3,1,1](2, -0.5, 1.5, -1.2676506e+30, -1.2676506e+30, 1.2676506e+30, -1.2676506e+30, 1.2676506e+30, 1.2676506e+30, 1.2676506e+30, 0, -1.5)
