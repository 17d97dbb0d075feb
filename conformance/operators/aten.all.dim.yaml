version: 1
name: aten.all.dim 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3] = input
    all_1 = aten.all.dim(x, 0)
    return all_1
  examples:
    x: f32[3,3](-1.637, 0.694, 0.084, 0.777, 1.754, 0.656, -1.595, 0.235, 0.669)
---
version: 1
name: aten.all.dim 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    all_1 = aten.all.dim(x, -2, True)
    return all_1
  examples:
    x: f32[4,3,1](-0.951, -1.068, -1.376, 0.54, 0.68, -0.516, -0.068, -1.125, -1.308, 0.177, 1.819, 1.372)
---
version: 1
name: aten.all.dim 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    all_1 = aten.all.dim(x, 2, True)
    return all_1
  examples:
    x: f32[2,3,2](1.062, 0.548, 1.854, -1.9, -1.038, -1.531, 0.613, 1.393, 1.526, -0.043, 1.928, 1.613)
---
version: 1
name: aten.all.dim 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    all_1 = aten.all.dim(x, 0)
    return all_1
  examples:
    x: f32[](1.4375)
