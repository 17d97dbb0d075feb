version: 1
name: aten.narrow.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,1,4] = input
    narrow = aten.narrow.default(x, 0, 1, 1)
    return narrow
  examples:
    x: f32[3,1,1,4](0.9375, -1.75, 0.1875, 1.0625, 1.875, -2, 0.6875, 0.5, -0.3125, -1.625, -1.9375, 0.3125)
---
version: 1
name: aten.narrow.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    narrow = aten.narrow.default(x, -2, 2, 2)
    return narrow
  examples:
    x: f32[4,3](1.266, -0.128, -0.142, -1.318, -1.699, -1.814, -0.029, 1.914, 1.611, -1.525, 0.641, 1.443)
---
version: 1
name: aten.narrow.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    narrow = aten.narrow.default(x, 2, -4, 2)
    return narrow
  examples:
    x: f32[3,1,4](1.9375, -1.1875, -1.875, -0.3125, 0, 1.8125, 0.875, -0.875, 1.375, -0.1875, 0.6875, -1)
---
version: 1
name: aten.narrow.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: u8[4,4] = input
    narrow = aten.narrow.default(x, 1, -1, 1)
    return narrow
  examples:
    x: u8[4,4](2, 2, 3, 2, 0, 4, 0, 4, 0, 2, 3, 5, 3, 4, 0, 5)
