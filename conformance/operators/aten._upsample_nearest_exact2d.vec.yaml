version: 1
name: aten._upsample_nearest_exact2d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2,1] = input
    _upsample_nearest_exact2d = aten._upsample_nearest_exact2d.vec(x, None, [2.0, 3.0])
    return _upsample_nearest_exact2d
  examples:
    x: f32[2,3,2,1](-0.408, 0.801, -1.534, -0.5, -1.662, 1.318, 1.538, 0.79, 0.089, 0.53, -1.202, 0.553)
---
version: 1
name: aten._upsample_nearest_exact2d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2,1] = input
    _upsample_nearest_exact2d = aten._upsample_nearest_exact2d.vec(x, [6, 3], None)
    return _upsample_nearest_exact2d
  examples:
    x: f32[3,2,2,1](-0.995, -0.872, -0.332, -0.911, -0.281, 0.051, 1.731, 0.748, -0.631, -0.217, 1.578, 0.403)
---
version: 1
name: aten._upsample_nearest_exact2d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,1,4]{12,1,12,3} = input
    _upsample_nearest_exact2d = aten._upsample_nearest_exact2d.vec(x, [2, 12], None)
    return _upsample_nearest_exact2d
  examples:
    x: f32[1,3,1,4]{12,1,12,3}(-1.6875, 0.6875, -1.5625, 0.5625, 1.9375, 1.4375, -0.875, 1.75, 0.3125, 0.5, -1.25, 0.5625)
