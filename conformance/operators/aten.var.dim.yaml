version: 1
name: aten.var.dim 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    var = aten.var.dim(x, None)
    return var
  examples:
    x: f32[4,3](-0.0625, -1.875, -1.5625, 1.9375, -1.875, -0.125, 1.3125, -1.0625, -1.75, 2, 1.125, 0.75)
---
version: 1
name: aten.var.dim 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,4,2] = input
    var = aten.var.dim(x, [0, 1, -2, 3], False, True)
    return var
  examples:
    x: f32[2,3,4,2](0.375, -1.3125, -0.25, 1.875, 0.25, -0.5, 0.5625, -2, -0.25, 0.9375, 1.75, -1.75, -1.125, 1.125, -0.0625, -1.9375, 0.3125, 1.5, 1.0625, -0.875, -0.9375, -1.75, 1.375, 1.8125, -0.4375, 0.875, -0.3125, -1, 0.8125, -1.125, 2, -1.875, -1.875, -0.0625, 1.3125, -1.5, -0.4375, -0.5, -0.6875, 0.25, -1.625, 0.4375, 1.375, -0.125, 1.3125, -1.9375, 0.8125, 1.125)
---
version: 1
name: aten.var.dim 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[3,4] = input
    var = aten.var.dim(x, None, False)
    return var
  examples:
    x: f64[3,4](0.8125, -0.3125, -0.25, -1.0, -0.875, 1.875, 1.25, -1.0625, 1.375, -0.1875, -0.25, -0.75)
