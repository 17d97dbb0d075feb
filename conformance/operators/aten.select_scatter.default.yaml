version: 1
name: aten.select_scatter.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[4] = input
    select_scatter = aten.select_scatter.default(x, y, 0, 0)
    return select_scatter
  examples:
    x: f32[3,4](0.25, -0.8125, 0.4375, -0.1875, -0.0625, -1.5625, -0.0625, -0.6875, -1.5, 0.25, 1.5625, -1.875)
    y: f32[4](2, -1.0625, -1.625, -1.6875)
---
version: 1
name: aten.select_scatter.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4] = input
    y: f32[1,4] = input
    select_scatter = aten.select_scatter.default(x, y, -2, -2)
    return select_scatter
  examples:
    x: f32[1,3,4](0.57, 0.056, 1.391, -0.061, -0.681, -0.856, -0.127, -1.732, -0.095, 1.929, 1.892, 0.322)
    y: f32[1,4](0.9375, 0.5625, -0.8125, -1.125)
---
version: 1
name: aten.select_scatter.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4] = input
    y: f32[1,1] = input
    select_scatter = aten.select_scatter.default(x, y, 2, 3)
    return select_scatter
  examples:
    x: f32[1,1,4](-0.068, -1.15, 0.454, -0.234)
    y: f32[1,1](1.3125)
---
version: 1
name: aten.select_scatter.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[1,2,3] = input
    y: f16[1,3]{1,1} = input
    select_scatter = aten.select_scatter.default(x, y, 1, 0)
    return select_scatter
  examples:
    x: f16[1,2,3](-1, -1.3125, 0, 0.8125, 0.1875, -0.8125)
    y: f16[1,3]{1,1}(-1.8125, 0.8125, 1.5)
