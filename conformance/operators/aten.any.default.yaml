version: 1
name: aten.any.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    any_1 = aten.any.default(x)
    return any_1
  examples:
    x: f32[3,4](1.1875, -1.5, -0.9375, -1.6875, 0, -0.125, 1, -0.9375, 0.8125, -1.375, 0.25, -0.875)
---
version: 1
name: aten.any.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[0,2] = input
    any_1 = aten.any.default(x)
    return any_1
  examples:
    x: f32[0,2]
---
version: 1
name: aten.any.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[1,1,3,4] = input
    any_1 = aten.any.default(x)
    return any_1
  examples:
    x: bf16[1,1,3,4](0.5625, 1, -1.75, 0.6875, -1.9375, 1.375, 0.9375, -0.8125, 0.625, -1.125, 1.5625, -0.875)
