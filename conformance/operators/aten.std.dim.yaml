version: 1
name: aten.std.dim 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    std = aten.std.dim(x, [1])
    return std
  examples:
    x: f32[3,4](1.913, -1.654, -1.614, 1.038, -1.897, -1.046, 1.008, 1.177, -0.753, 0.999, -1.336, -0.82)
---
version: 1
name: aten.std.dim 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,2,2,2] = input
    std = aten.std.dim(x, [0, 1, -3, 3, -1], False, True)
    return std
  examples:
    x: f32[2,2,2,2,2](0.5, 0.6875, -1.3125, -1.875, 1, 2, 0.625, -1.5, -1.9375, -0.0625, -1.0625, 1.375, 1.1875, -0.9375, -0.4375, 1.875, 2, 0.375, -1.875, -1.8125, 1.1875, 1.0625, 1.375, -0.125, -0.8125, -0.9375, 0.4375, 0.0625, 1.4375, 1.0625, -0.9375, 0.75)
---
version: 1
name: aten.std.dim 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    std = aten.std.dim(x, None, False)
    return std
  examples:
    x: f32[3,4](-1.723, 1.768, 1.351, 1.308, 0.641, -0.002, -1.633, 1.679, 1.776, -0.068, -0.165, -0.448)
---
version: 1
name: aten.std.dim 4
system: operators
tags: [operators]
program:
  graph: |
    x: f64[4,3] = input
    std = aten.std.dim(x, [-1, 0], False)
    return std
  examples:
    x: f64[4,3](-0.375, 1.1875, 0.375, -1.4375, 1.9375, 1.125, 0.0, -0.125, 0.5, -1.25, -1.0625, 1.3125)
