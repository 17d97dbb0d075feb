version: 1
name: aten.where.ScalarSelf 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: bool[3] = input
    where = aten.where.ScalarSelf(y, 0.0, x)
    return where
  examples:
    x: f32[4,3](0.125, 0.4375, -0.375, 0.125, -1.625, 1.125, 1, -1, 1.25, -1.625, 1.0625, -1.25)
    y: bool[3](1, 1, 0)
---
version: 1
name: aten.where.ScalarSelf 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    y: bool[4,3,2] = input
    where = aten.where.ScalarSelf(y, 6, x)
    return where
  examples:
    x: f32[4,3,1](0.5625, -0.1875, -0.3125, -0.375, 1.8125, -0.125, -1.3125, 0, 0.5625, -1.0625, -1.375, 0.6875)
    y: bool[4,3,2](0, 1, 0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 1)
---
version: 1
name: aten.where.ScalarSelf 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: bool[3,4] = input
    where = aten.where.ScalarSelf(y, 0.75, x)
    return where
  examples:
    x: f32[3,4](0.375, 0.375, -0.9375, 1.5625, 1.4375, -1.3125, -1.1875, -1.5625, 0.375, 1.125, -0.3125, 1.125)
    y: bool[3,4](1, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0)
---
version: 1
name: aten.where.ScalarSelf 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,2,3]{6,1,3,1} = input
    y: bool[2,1,2,3] = input
    where = aten.where.ScalarSelf(y, -1, x)
    return where
  examples:
    x: f32[2,1,2,3]{6,1,3,1}(-1.203, -0.69, 1.327, -1.059, -1.598, 1.876, 1.651, -1.101, 1.155, 1.785, -1.945, 1.593)
    y: bool[2,1,2,3](0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0)
---
version: 1
name: aten.where.ScalarSelf 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4] = input
    y: bool[1,3,4] = input
    where = aten.where.ScalarSelf(y, 0.5, x)
    return where
  examples:
    x: f32[1,3,4](2, -1.5, -1, -2, -0.5, -0.5, 1.5, -1.5, -1, 1.5, 1, 1)
    y: bool[1,3,4](1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0)
