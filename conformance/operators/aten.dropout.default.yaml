version: 1
name: aten.dropout.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,1] = input
    dropout = aten.dropout.default(x, 0.5, False)
    return dropout
  examples:
    x: f32[3,1,4,1](0.446, -0.786, -1.061, -1.302, 0.081, 0.717, 1.962, -0.657, -0.275, 1.022, 0.228, -0.308)
---
version: 1
name: aten.dropout.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,1] = input
    dropout = aten.dropout.default(x, 0.25, True)
    return dropout
  examples:
    x: f32[3,1,4,1](-0.125, 1.875, 0.5625, -1.0625, 1.5625, 0.3125, -1.3125, -1.6875, 1.4375, -1.25, 1.375, -0.1875)
---
version: 1
name: aten.dropout.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,1,2,2]{4,1,2,1} = input
    dropout = aten.dropout.default(x, 0.5, True)
    return dropout
  examples:
    x: f16[3,1,2,2]{4,1,2,1}(0.125, -0.875, -1.8125, -0.5625, -1.125, 0.375, -0.6875, -0.5625, 0.4375, 1, 0.375, 0.3125)
