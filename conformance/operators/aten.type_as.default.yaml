version: 1
name: aten.type_as.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[2,3,2,4] = input
    type_as = aten.type_as.default(x, y)
    return type_as
  examples:
    x: f32[3,4](-0.3125, -0.125, 0.6875, -1.3125, 0.5625, -0.9375, 1.5625, -1.5, -0.875, 0.0625, -0.9375, -1.375)
    y: f32[2,3,2,4](0.5625, 0.5625, -1.1875, 1.3125, 1.9375, -0.5, 2, -0.625, -1.5625, 0.6875, -0.5625, -0.625, 0.5, 2, 1.8125, -1.125, 1, -1.6875, -1.875, -1.3125, 1.9375, -1.6875, -0.9375, 1.1875, -1.875, 1.8125, 0.125, 2, 0.875, -1.8125, 2, -0.3125, -0.4375, -0.1875, 1.6875, -1, 0.8125, 1.25, 1.3125, -1.9375, 1.875, -0.9375, -0.5625, 0.4375, -0.375, -0.5, 0.8125, -0.25)
---
version: 1
name: aten.type_as.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3,1] = input
    y: f32[1,4,2,2] = input
    type_as = aten.type_as.default(x, y)
    return type_as
  examples:
    x: f32[1,4,3,1](-0.1875, -1.5625, 1.0625, 0.3125, -0.375, -1.75, 0.125, -1.0625, -0.9375, -1.125, -0.6875, 0)
    y: f32[1,4,2,2](1.5, 1.3125, -0.375, 0.875, 0.5, 1.3125, 1.625, 1.3125, 0.0625, -1.6875, 0.375, -0.25, -1.125, -0.9375, -1.375, 0.9375)
---
version: 1
name: aten.type_as.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: i32[1,2] = input
    type_as = aten.type_as.default(x, y)
    return type_as
  examples:
    x: f32[4,3](-1.388, 0.734, 0.588, 0.562, 0.939, 1.438, 0.679, 1.454, 0.423, -0.536, 1.304, 1.778)
    y: i32[1,2](-3, 1)
