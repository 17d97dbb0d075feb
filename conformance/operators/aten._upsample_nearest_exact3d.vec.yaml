version: 1
name: aten._upsample_nearest_exact3d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,2,2,1] = input
    _upsample_nearest_exact3d = aten._upsample_nearest_exact3d.vec(x, None, [2.0, 3.0, 2.0])
    return _upsample_nearest_exact3d
  examples:
    x: f32[1,3,2,2,1](-1.564, 1.674, 1.278, 0.829, 1.327, -0.675, 0.96, -0.633, 0.288, 1.432, 1.057, 1.721)
---
version: 1
name: aten._upsample_nearest_exact3d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,2,1,2]{12,4,2,12,1} = input
    _upsample_nearest_exact3d = aten._upsample_nearest_exact3d.vec(x, [6, 3, 4], None)
    return _upsample_nearest_exact3d
  examples:
    x: f32[1,3,2,1,2]{12,4,2,12,1}(0.439, -1.966, -1.622, 1.655, -0.022, 0.579, 1.531, -1.221, 0.855, -1.971, -0.63, 1.196)
---
version: 1
name: aten._upsample_nearest_exact3d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[1,2,2,1,3] = input
    _upsample_nearest_exact3d = aten._upsample_nearest_exact3d.vec(x, [6, 3, 9], None)
    return _upsample_nearest_exact3d
  examples:
    x: f64[1,2,2,1,3](1.25, 0.9375, 2.0, 0.0, 1.875, 1.0, 1.4375, 0.9375, -1.6875, 1.875, -0.375, -1.0625)
