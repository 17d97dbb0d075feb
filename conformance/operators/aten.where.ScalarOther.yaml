version: 1
name: aten.where.ScalarOther 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,1]{4,1,1,1} = input
    y: bool[3,1,4,1] = input
    where = aten.where.ScalarOther(y, x, 1)
    return where
  examples:
    x: f32[3,1,4,1]{4,1,1,1}(0.093, -0.298, 0.785, -1.239, -1.623, -0.251, -1.219, 0.497, 1.745, 0.293, -0.139, -1.319)
    y: bool[3,1,4,1](0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1)
---
version: 1
name: aten.where.ScalarOther 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,2,3,2] = input
    y: bool[1,3,2,3,2] = input
    where = aten.where.ScalarOther(y, x, 2.0)
    return where
  examples:
    x: f32[1,1,2,3,2](0.3125, 1.25, -1, -0.125, 1.25, 0.0625, 0.1875, 1.75, 2, -0.5625, 0.6875, -1.4375)
    y: bool[1,3,2,3,2](0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1)
---
version: 1
name: aten.where.ScalarOther 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: bool[4,3] = input
    where = aten.where.ScalarOther(y, x, 0.5)
    return where
  examples:
    x: f32[4,3](0.047, 1.757, 1.21, -0.28, 0.086, -1.114, -0.356, 1.945, 1.748, 1.088, -0.678, 1.066)
    y: bool[4,3](1, 0, 0, 1, 1, 1, 1, 0, 0, 1, 1, 1)
---
version: 1
name: aten.where.ScalarOther 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    y: bool[3,1,4] = input
    where = aten.where.ScalarOther(y, x, -0.3)
    return where
  examples:
    x: f32[3,1,4](-0.339, -0.214, -1.246, -1.88, -1.913, 1.835, 0.304, 0.439, -1.588, -1.391, -1.573, 1.793)
    y: bool[3,1,4](1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1)
---
version: 1
name: aten.where.ScalarOther 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    y: bool[3,4,1] = input
    where = aten.where.ScalarOther(y, x, 0)
    return where
  examples:
    x: f32[3,4,1](112, 0, -84, 112, 84, -56, -28, 112, -84, 28, -112, 112)
    y: bool[3,4,1](0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1)
