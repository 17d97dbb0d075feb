version: 1
name: aten.slice_scatter.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3] = input
    y: f32[4,1,3] = input
    slice_scatter = aten.slice_scatter.default(x, y, 0, None, 9223372036854775807)
    return slice_scatter
  examples:
    x: f32[4,1,3](-0.25, -1.3125, 1.3125, -1.5625, 0.8125, -1.5625, -0.625, -0.3125, -0.5625, 0.0625, 1.4375, -0.625)
    y: f32[4,1,3](-1.765, -0.613, -1.973, 1.095, -0.849, 1.47, -0.949, 0.606, -1.929, -0.186, -1.907, 1.318)
---
version: 1
name: aten.slice_scatter.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3] = input
    y: f32[2,1] = input
    slice_scatter = aten.slice_scatter.default(x, y, 1, -2, -1, 2)
    return slice_scatter
  examples:
    x: f32[2,3](1.283, 1.231, 0.613, -1.922, -0.674, 1.918)
    y: f32[2,1](-1.8125, -1.6875)
---
version: 1
name: aten.slice_scatter.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1] = input
    y: f32[3,1,4,1] = input
    slice_scatter = aten.slice_scatter.default(x, y, 1, 0, 1)
    return slice_scatter
  examples:
    x: f32[3,1,4,1](-1.048, -0.187, -0.628, -1.223, -1.729, 1.862, -1.633, 0.403, 1.689, 1.22, -0.127, -1.908)
    y: f32[3,1,4,1](0.457, 1.364, 0.617, 0.413, 1.563, 1.693, 1.416, -1.959, -1.141, 0.321, -0.785, 1.708)
---
version: 1
name: aten.slice_scatter.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    y: f32[2,3] = input
    slice_scatter = aten.slice_scatter.default(x, y, -2, 1, 3)
    return slice_scatter
  examples:
    x: f32[3,3](-1.1875, 0, -0.25, -1.5, -1, 1.1875, 0.75, 0.1875, 1.9375)
    y: f32[2,3](-1.625, 1.875, -1.0625, -1.375, -1.375, -1.375)
---
version: 1
name: aten.slice_scatter.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,0] = input
    slice_scatter = aten.slice_scatter.default(x, y, 1, 3, None)
    return slice_scatter
  examples:
    x: f32[4,3](0.125, -2, 0.5625, 0.75, 1, 0.9375, -1.5, 1.1875, 0.125, -0.125, -1.4375, -1.375)
    y: f32[4,0]
