version: 1
name: aten.min.other 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    min_1 = aten.min.other(x, y)
    return min_1
  examples:
    x: f32[3,4](-0.133, 0.62, 0.648, -0.702, 1.437, 0.515, -1.502, 1.576, -0.262, 0.703, 1.431, -0.265)
    y: f32[3,4](-0.5625, -1.5625, 1.4375, -0.125, -0.75, -1.125, -0.1875, -1.1875, -1.5, -0.1875, -1.125, 0.375)
---
version: 1
name: aten.min.other 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3] = input
    y: f32[3,1] = input
    min_1 = aten.min.other(x, y)
    return min_1
  examples:
    x: f32[3,3](1.873, 0.427, -0.409, -1.441, -0.948, -1.424, -1.578, -0.565, 1.154)
    y: f32[3,1](-0.8125, -0.3125, 1.875)
---
version: 1
name: aten.min.other 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,1,3]{3,1,3,1} = input
    y: f16[4,1,1,3]{3,1,3,1} = input
    min_1 = aten.min.other(x, y)
    return min_1
  examples:
    x: f32[4,1,1,3]{3,1,3,1}(1.774, -0.921, 1.284, -1.36, -1.304, -0.067, 0.053, -1.804, 1.82, -0.9, 1.631, -0.87)
    y: f16[4,1,1,3]{3,1,3,1}(-1.4375, 1.625, -1.6875, 0.125, -0.6875, 0.125, -1.8125, 0.875, -0.125, -1.5625, -0.75, 1.5625)
