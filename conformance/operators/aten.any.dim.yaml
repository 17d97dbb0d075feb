version: 1
name: aten.any.dim 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    any_1 = aten.any.dim(x, 1)
    return any_1
  examples:
    x: f32[4,3](0.635, -0.257, 1.604, -1.385, -0.35, 0.336, -1.413, 1.038, 1.893, 1.49, -0.286, 0.13)
---
version: 1
name: aten.any.dim 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1] = input
    any_1 = aten.any.dim(x, 2, True)
    return any_1
  examples:
    x: f32[3,1,4,1](1.715, -1.972, 0.945, 0.793, -1.839, -0.09, 1.145, 1.339, -0.62, 0.947, 0.407, -1.121)
---
version: 1
name: aten.any.dim 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    any_1 = aten.any.dim(x, -1, True)
    return any_1
  examples:
    x: f32[4,3](-1.109, 0.817, -1.04, -1.832, 1.12, -1.291, 1.525, 1.406, -0.003, -1.761, 0.826, 0.58)
---
version: 1
name: aten.any.dim 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[3,4] = input
    any_1 = aten.any.dim(x, -2, True)
    return any_1
  examples:
    x: f16[3,4](-0.8125, 1.125, -0.25, 1.375, 1.6875, -0.125, -0.9375, -1.125, -1, 1.4375, -1.5, -0.4375)
