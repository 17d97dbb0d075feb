version: 1
name: aten.index_select.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: i32[3] = input
    index_select = aten.index_select.default(x, 0, y)
    return index_select
  examples:
    x: f32[4,3](0.44, -1.516, -0.001, 0.595, -1.377, -1.414, 1.775, -1.89, -1.024, -1.83, 0.649, 1.874)
    y: i32[3](3, 1, 3)
---
version: 1
name: aten.index_select.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    y: i32[1] = input
    index_select = aten.index_select.default(x, -1, y)
    return index_select
  examples:
    x: f32[2](-0.0625, -1.375)
    y: i32[1]
---
version: 1
name: aten.index_select.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4,2] = input
    y: i32[4] = input
    index_select = aten.index_select.default(x, 2, y)
    return index_select
  examples:
    x: f32[1,3,4,2](1.5625, -0.0625, -0.9375, 1.125, -0.625, 1.6875, -1.5625, -0.4375, -1.875, -0.6875, -0.625, 0.6875, -1.375, -1.4375, -1.9375, -1, 0.5, 0.8125, 0.5625, -1, 0.4375, 1.9375, -1.375, 0.125)
    y: i32[4](1, 2, 1, 3)
---
version: 1
name: aten.index_select.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,1,4]{4,12,1} = input
    y: i32[3] = input
    index_select = aten.index_select.default(x, -3, y)
    return index_select
  examples:
    x: bf16[3,1,4]{4,12,1}(-0.3125, 0.1875, -0.0625, 1.125, 1.5, 1.875, -1.8125, -0.875, 0.375, -1.6875, 0.25, 1.75)
    y: i32[3](0, 1, 1)
