version: 1
name: aten.prod.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    prod = aten.prod.default(x)
    return prod
  examples:
    x: f32[3,4,1](1.4375, -0.375, -0.0625, 1.5625, -0.4375, 0.0625, 0.375, -1.125, -0.75, -0.375, -0.375, 1)
---
version: 1
name: aten.prod.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    prod = aten.prod.default(x, dtype=f64)
    return prod
  examples:
    x: f32[2,2,3](-1.351, -1.047, 0.936, -1.702, 0.158, -0.067, -0.198, -0.993, -0.383, -0.973, -0.301, -0.504)
---
version: 1
name: aten.prod.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    prod = aten.prod.default(x, dtype=f32)
    return prod
  examples:
    x: f32[2,2,3](1.1875, -1.25, -1.0625, 0.875, 0.125, -1.4375, 1.5625, 1.375, -1.25, 1.5, -1.625, -1.1875)
---
version: 1
name: aten.prod.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[3,4] = input
    prod = aten.prod.default(x)
    return prod
  examples:
    x: f64[3,4](1.1875, -1.5625, 1.3125, -0.3125, 1.25, 1.8125, -1.9375, -1.5, -0.375, -1.25, -0.4375, -0.125)
