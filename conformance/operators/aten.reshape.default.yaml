version: 1
name: aten.reshape.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1] = input
    reshape = aten.reshape.default(x, [1])
    return reshape
  examples:
    x: f32[1,1](-1.0625)
---
version: 1
name: aten.reshape.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    reshape = aten.reshape.default(x, [2, 2, 1, -1])
    return reshape
  examples:
    x: f32[2,2,3](-0.375, -0.9375, 0.1875, 0.9375, 1.3125, -0.125, 0, -0.0625, 0.5, -1.75, 1.1875, -1.9375)
---
version: 1
name: aten.reshape.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1] = input
    reshape = aten.reshape.default(x, [])
    return reshape
  examples:
    x: f32[1](-1.3125)
---
version: 1
name: aten.reshape.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: i8[2,1,1,3]{3,1,3,1} = input
    reshape = aten.reshape.default(x, [2, 1, 1, 1, 3])
    return reshape
  examples:
    x: i8[2,1,1,3]{3,1,3,1}(4, -3, -2, 2, 1, -3)
