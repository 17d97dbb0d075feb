version: 1
name: aten.conv1d.default 1
system: operators
tags: [operators]
program:
  graph: |
    c_table: f32[3,2,3] = constant(table)
    x: f32[3,2,4] = input
    conv1d = aten.conv1d.default(x, c_table, None, [1], [0], [1], 1)
    return conv1d
  state:
    table: f32[3,2,3](-1.625, -0.875, -0.25, -1.5625, -1.1875, -1.75, 0.5625, -0.125, 1.9375, 0.9375, -0.3125, -1.5, -1.75, 1.8125, 1, 1.5, 1.4375, -1.875)
  examples:
    x: f32[3,2,4](0.1875, 1.8125, -1.9375, -0.4375, 0.4375, 0.3125, 1.5625, -1.8125, -0.875, 1.625, -1.875, -0.3125, -1.125, 1.6875, -0.4375, -1.75, 0.8125, -1.25, 0.5, 1.625, -1.125, -1.5625, 0.4375, 0.375)
---
version: 1
name: aten.conv1d.default 2
system: operators
tags: [operators]
program:
  graph: |
    b_total: f32[4,1,2] = buffer(total)
    c_table: f32[4] = constant(table)
    x: f32[2,4,3] = input
    conv1d = aten.conv1d.default(x, b_total, c_table, [2], [1], [2], 4)
    return conv1d
  state:
    total: f32[4,1,2](0.1875, -1.3125, -1.625, 0.25, -1.375, -0.0625, 0.25, 1.125)
    table: f32[4](-0.952, 0.419, 1.007, -1.565)
  examples:
    x: f32[2,4,3](-1.006, -0.022, -0.239, -0.332, 0.105, -0.334, 0.169, -1.546, -0.544, -1.323, 0.746, 1.018, 1.304, 0.198, 1.909, -1.343, 0.385, 1.335, 1.075, 1.195, -0.706, -0.41, 0.492, -0.01)
---
version: 1
name: aten.conv1d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4]{1,4,1} = input
    y: f32[1,3,2] = input
    conv1d = aten.conv1d.default(x, y, None, [1], [1], [1], 1)
    return conv1d
  examples:
    x: f32[1,3,4]{1,4,1}(1)
    y: f32[1,3,2](0, 56, 84, 112, -84, 84)
