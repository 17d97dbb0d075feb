version: 1
name: aten.where.self 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    z: bool[4,1] = input
    where = aten.where.self(z, x, y)
    return where
  examples:
    x: f32[4,3](-2, 0.75, -1.9375, -1.3125, -1.125, 0.8125, -0.4375, -1.75, -1.875, -0.0625, -0.625, -2)
    y: f32[4,3](-0.0625, -0.9375, 1.1875, 0.1875, 0.5, 1.875, 0.5625, -1, -1.4375, 1.6875, 1.375, -1.875)
    z: bool[4,1](1)
---
version: 1
name: aten.where.self 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2]{1,1} = input
    y: f32[1,2] = input
    z: bool[1,1] = input
    where = aten.where.self(z, x, y)
    return where
  examples:
    x: f32[1,2]{1,1}(-1.25, -1.9375)
    y: f32[1,2](0.791, 1.079)
    z: bool[1,1]
---
version: 1
name: aten.where.self 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2] = input
    y: f32[3,2,1,2] = input
    z: bool[3,2,1,2]{4,1,4,2} = input
    where = aten.where.self(z, x, y)
    return where
  examples:
    x: f32[3,2,1,2](-1.301, -1.813, -1.22, 0.33, -1.173, -0.798, -0.127, -1.488, -1.865, -0.58, 0.031, 0.259)
    y: f32[3,2,1,2](1.125, -1.4375, -1.125, 1.6875, 0, -1.5625, -2, 0.8125, -0.1875, 0.5, -0.9375, 0.9375)
    z: bool[3,2,1,2]{4,1,4,2}(1, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1, 1)
