version: 1
name: aten.tanh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,1,3,2] = input
    tanh = aten.tanh.default(x)
    return tanh
  examples:
    x: f32[1,2,1,3,2](1.75, -1.6875, 0.25, 1.5625, 1.4375, 1.125, 1.8125, 1, -1.875, -0.0625, -0.625, 1.5625)
---
version: 1
name: aten.tanh.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,2,2]{12,1,6,3} = input
    tanh = aten.tanh.default(x)
    return tanh
  examples:
    x: f32[1,3,2,2]{12,1,6,3}(-1.125, 1.875, 1.1875, 0.1875, 1.8125, 1.0625, 1.75, -1.5625, -1.9375, 0.0625, -0.75, -0.1875)
---
version: 1
name: aten.tanh.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,3] = input
    tanh = aten.tanh.default(x)
    return tanh
  examples:
    x: u8[4,3](4, 2, 1, 2, 2, 5, 0, 0, 5, 5, 1, 3)
