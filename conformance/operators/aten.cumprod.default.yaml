version: 1
name: aten.cumprod.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    cumprod = aten.cumprod.default(x, 1)
    return cumprod
  examples:
    x: f32[3,1,4](0.875, -1.875, -1.0625, -1.875, 0, -0.625, -0.0625, -0.375, -0.875, 0.75, -1.375, -0.4375)
---
version: 1
name: aten.cumprod.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4] = input
    cumprod = aten.cumprod.default(x, -3, dtype=f64)
    return cumprod
  examples:
    x: f32[1,3,4](1.3125, 1, 1.0625, 1, -0.625, 1.8125, 1.875, 0.625, -0.875, -2, 0.625, 1.75)
---
version: 1
name: aten.cumprod.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,2] = input
    cumprod = aten.cumprod.default(x, 2, dtype=f32)
    return cumprod
  examples:
    x: f32[1,4,2](-0.832, 0.806, 1.73, 1.171, 1.319, 0.915, 0.941, 0.489)
---
version: 1
name: aten.cumprod.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2,0] = input
    cumprod = aten.cumprod.default(x, -1, dtype=f64)
    return cumprod
  examples:
    x: f32[4,2,0]
