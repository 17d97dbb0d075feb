version: 1
name: aten.upsample_nearest2d.vec 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2,1] = input
    upsample_nearest2d = aten.upsample_nearest2d.vec(x, [6, 3], None)
    return upsample_nearest2d
  examples:
    x: f32[3,2,2,1](1.254, 1.45, -1.233, -0.111, 1.898, -0.499, 0.127, -0.287, 0.313, 1.21, -1.329, -0.621)
---
version: 1
name: aten.upsample_nearest2d.vec 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,2,3]{6,1,3,1} = input
    upsample_nearest2d = aten.upsample_nearest2d.vec(x, None, [3.0, 3.0])
    return upsample_nearest2d
  examples:
    x: f32[2,1,2,3]{6,1,3,1}(-1.3125, 0.4375, 0.5625, 1.125, 1.375, -0.8125, -0.4375, -0.0625, 0.5, 0.3125, -0.125, -0.1875)
---
version: 1
name: aten.upsample_nearest2d.vec 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2,1]{4,1,2,2} = input
    upsample_nearest2d = aten.upsample_nearest2d.vec(x, [4, 3], None)
    return upsample_nearest2d
  examples:
    x: f32[3,2,2,1]{4,1,2,2}(-0.616, 0.459, -1.386, -1.064, 0.365, -1.537, -1.013, 0.654, 0.951, -0.358, -1.03, 1.176)
