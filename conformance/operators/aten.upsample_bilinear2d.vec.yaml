version: 1
name: aten.upsample_bilinear2d.vec 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2,1] = input
    upsample_bilinear2d = aten.upsample_bilinear2d.vec(x, None, False, [2.0, 2.0])
    return upsample_bilinear2d
  examples:
    x: f32[2,3,2,1](-0.767, 0.002, -0.376, -1.346, -1.808, -0.431, -1.763, -1.793, -1.732, -0.322, 1.726, 0.372)
---
version: 1
name: aten.upsample_bilinear2d.vec 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1]{4,1,1,1} = input
    upsample_bilinear2d = aten.upsample_bilinear2d.vec(x, [3, 1], True, None)
    return upsample_bilinear2d
  examples:
    x: f32[3,1,4,1]{4,1,1,1}(-0.5, -1.375, 1, 1.4375, -1.1875, 0.5625, 2, 0.125, -1.875, -0.5, 0.9375, -0.4375)
---
version: 1
name: aten.upsample_bilinear2d.vec 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,1,4]{12,1,12,3} = input
    upsample_bilinear2d = aten.upsample_bilinear2d.vec(x, None, True, [2.0, 2.0])
    return upsample_bilinear2d
  examples:
    x: f32[1,3,1,4]{12,1,12,3}(1.1875, 1.5, 0, -0.5, 1.6875, 0.375, 0.5625, -0.3125, -1.8125, 1.0625, 0.25, -1.75)
