version: 1
name: aten.mean.dim 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,1,3,1] = input
    mean = aten.mean.dim(x, [-2])
    return mean
  examples:
    x: f32[4,1,1,3,1](0.643, 0.058, -0.038, -0.37, -0.032, 1.334, 1.653, -1.274, -1.675, -0.236, 0.643, 1.674)
---
version: 1
name: aten.mean.dim 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,4,2] = input
    mean = aten.mean.dim(x, [1, -2, 3], True, dtype=f64)
    return mean
  examples:
    x: f32[2,2,4,2](0.62, -0.462, 1.508, -1.173, -0.083, 0.358, 0.868, -1.142, -1.116, -0.354, -0.736, 0.964, 0.499, -0.902, 0.902, -1.951, -1.881, 0.853, -0.079, -0.899, 1.833, 1.589, -1.287, -0.88, 0.165, 0.089, 0.403, -0.76, -1.437, -1.529, -0.443, -1.176)
---
version: 1
name: aten.mean.dim 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2] = input
    mean = aten.mean.dim(x, None, dtype=f32)
    return mean
  examples:
    x: f32[3,2,1,2](-1.0625, 0.875, 1.1875, 0.3125, -1.375, 0.9375, 0.625, 0.9375, -1.1875, -1.0625, 0.0625, -0.0625)
---
version: 1
name: aten.mean.dim 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4] = input
    mean = aten.mean.dim(x, [0], True, dtype=f64)
    return mean
  examples:
    x: f32[4,4](-0.0625, 0.125, 1.3125, -0.125, -0.5625, -0.8125, 0.375, -1.125, 1.875, 0.875, -0.75, -1, 2, 0.375, -1.75, -1.0625)
---
version: 1
name: aten.mean.dim 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2,1]{4,1,2,2} = input
    mean = aten.mean.dim(x, [3])
    return mean
  examples:
    x: f32[3,2,2,1]{4,1,2,2}(0.414, -1.646, -0.05, 1.463, -1.212, -0.893, -1.295, 1.702, -0.538, 1.548, 1.61, 0.156)
