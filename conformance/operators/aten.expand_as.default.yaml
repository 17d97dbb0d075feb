version: 1
name: aten.expand_as.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,1] = input
    expand_as = aten.expand_as.default(y, x)
    return expand_as
  examples:
    x: f32[3,4](-0.528, 0.171, -1.882, -0.088, -0.793, -0.63, 0.625, -1.109, 1.295, -1.319, 1.964, -0.616)
    y: f32[3,1](0.443, -0.15, 0.926)
---
version: 1
name: aten.expand_as.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,4,2] = input
    y: f32[1,1,4,2]{8,1,2,1} = input
    expand_as = aten.expand_as.default(y, x)
    return expand_as
  examples:
    x: f32[4,1,4,2](-0.553, -1.239, -0.133, 0.486, -1.706, -1.419, 0.548, -1.643, -1.423, 0.165, -1.299, 1.909, -1.207, 0.385, 0.308, 0.262, 1.443, -1.801, -1.992, 0.58, -0.867, 0.655, -1.554, -0.499, -0.823, -1.151, 0.714, -0.478, -1.497, 0.417, 0.753, -1.971)
    y: f32[1,1,4,2]{8,1,2,1}(0.75, -0.875, -0.25, -0.8125, -1.125, -1.375, 0.5625, 1.5625)
---
version: 1
name: aten.expand_as.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: i32[2,3,2] = input
    y: f32[2,3,2] = input
    expand_as = aten.expand_as.default(y, x)
    return expand_as
  examples:
    x: i32[2,3,2](-4, 0, 4, 2, 0, 0, 3, -2, 4, 1, 3, -5)
    y: f32[2,3,2](-0.9375, 0.125, 1.5, 0.4375, -0.625, 2, 0.125, 1.75, -0.3125, 1.3125, -1.5625, 1.5)
