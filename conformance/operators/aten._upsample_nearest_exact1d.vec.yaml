version: 1
name: aten._upsample_nearest_exact1d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    _upsample_nearest_exact1d = aten._upsample_nearest_exact1d.vec(x, None, [2.0])
    return _upsample_nearest_exact1d
  examples:
    x: f32[3,4,1](0.8125, -1.4375, -0.6875, -0.625, 0.4375, 1.125, -1.625, 0.0625, 1.3125, 1.8125, -0.75, -0.25)
---
version: 1
name: aten._upsample_nearest_exact1d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    _upsample_nearest_exact1d = aten._upsample_nearest_exact1d.vec(x, [4], None)
    return _upsample_nearest_exact1d
  examples:
    x: f32[2,3,2](1.215, 0.83, -1.982, -1.412, 1.701, 1.133, 1.681, 1.862, -0.811, 1.115, 1.675, 0.598)
---
version: 1
name: aten._upsample_nearest_exact1d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[1,3,4] = input
    _upsample_nearest_exact1d = aten._upsample_nearest_exact1d.vec(x, [12], None)
    return _upsample_nearest_exact1d
  examples:
    x: f64[1,3,4](-1.123, -1.399, -0.118, 0.745, 1.081, 0.766, 1.206, -1.41, -1.655, -1.434, 0.531, 0.505)
