version: 1
name: aten.upsample_bicubic2d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,3,2] = input
    upsample_bicubic2d = aten.upsample_bicubic2d.vec(x, None, False, [3.0, 2.0])
    return upsample_bicubic2d
  examples:
    x: f32[1,2,3,2](-1.988, 0.297, 0.94, 0.562, 1.697, -0.413, 0.345, 1.776, -0.199, 1.028, 1.832, -0.729)
---
version: 1
name: aten.upsample_bicubic2d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3,2] = input
    upsample_bicubic2d = aten.upsample_bicubic2d.vec(x, [9, 1], True, None)
    return upsample_bicubic2d
  examples:
    x: f32[4,1,3,2](-1.637, 1.966, -1.626, -1.482, 0.261, -1.592, -0.163, 0.575, -0.18, -1.6, 0.997, -0.405, -0.026, 1.469, -0.588, -0.438, 1.09, 0.623, -0.651, -0.278, 1.843, -0.238, -1.507, -0.827)
---
version: 1
name: aten.upsample_bicubic2d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,1,3]{12,1,12,4} = input
    upsample_bicubic2d = aten.upsample_bicubic2d.vec(x, None, True, [3.0, 2.0])
    return upsample_bicubic2d
  examples:
    x: f32[1,4,1,3]{12,1,12,4}(-0.954, -1.551, -1.496, 1.455, 1.331, 1.593, -0.148, -0.161, 0.643, -0.959, -0.157, 0.097)
