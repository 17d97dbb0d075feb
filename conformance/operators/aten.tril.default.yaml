version: 1
name: aten.tril.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    tril = aten.tril.default(x)
    return tril
  examples:
    x: f32[3,4](-1.1875, 1, 1, 1.3125, -1.5, -1.25, -1.5, 0, 1.1875, -2, -0.4375, -1.0625)
---
version: 1
name: aten.tril.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,4,3] = input
    tril = aten.tril.default(x, -2)
    return tril
  examples:
    x: f32[1,1,4,3](-1.598, 0.864, 0.652, 1.453, 1.235, -1.838, -1.34, 1.742, -0.642, 0.962, -0.875, -1.41)
---
version: 1
name: aten.tril.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,4,3] = input
    tril = aten.tril.default(x, 2)
    return tril
  examples:
    x: f32[1,1,4,3](0.6875, 1.125, 0.5, -0.9375, 1.625, 0, -1.875, 0.5625, -1.25, 1.5625, -0.4375, 0.75)
---
version: 1
name: aten.tril.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    tril = aten.tril.default(x, 1)
    return tril
  examples:
    x: f32[3,4](1.5625, 1.5, 0.875, -1.6875, 0.75, -0.4375, 1.625, -1.125, -1.25, 1.5625, 1.25, -0.1875)
---
version: 1
name: aten.tril.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,3,0,1] = input
    tril = aten.tril.default(x, 1)
    return tril
  examples:
    x: f32[2,1,3,0,1]
