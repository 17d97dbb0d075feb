version: 1
name: aten.upsample_trilinear3d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3,1,1] = input
    upsample_trilinear3d = aten.upsample_trilinear3d.vec(x, None, False, [2.0, 3.0, 2.0])
    return upsample_trilinear3d
  examples:
    x: f32[4,1,3,1,1](1.816, 1.392, -1.967, 1.437, 1.41, 0.465, -1.114, 1.224, -0.062, -1.66, 1.057, 1.057)
---
version: 1
name: aten.upsample_trilinear3d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,3,2,3] = input
    upsample_trilinear3d = aten.upsample_trilinear3d.vec(x, [6, 4, 1], True, None)
    return upsample_trilinear3d
  examples:
    x: f32[1,1,3,2,3](-1.125, 0, 0.6875, -0.9375, 0.0625, 1.5, 1.375, -0.8125, -0.4375, -1.9375, -1.0625, 1.125, 1.875, -0.75, 0.8125, 0.0625, -1.4375, 0.0625)
---
version: 1
name: aten.upsample_trilinear3d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[2,3,2,1,1] = input
    upsample_trilinear3d = aten.upsample_trilinear3d.vec(x, [4, 3, 2], False, None)
    return upsample_trilinear3d
  examples:
    x: f64[2,3,2,1,1](-1.0625, -1.0625, -1.5, -0.375, 0.0, -1.75, 1.0625, -1.125, 1.25, 1.25, 1.75, 0.3125)
