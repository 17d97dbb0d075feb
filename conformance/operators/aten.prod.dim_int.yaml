version: 1
name: aten.prod.dim_int 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    prod = aten.prod.dim_int(x, 1)
    return prod
  examples:
    x: f32[2,2,3](-0.6875, 1.1875, 1.5625, -0.6875, -1.0625, 1.8125, -1.4375, 2, -0.9375, -0.0625, -1.3125, -0.0625)
---
version: 1
name: aten.prod.dim_int 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    prod = aten.prod.dim_int(x, -1, True, dtype=f32)
    return prod
  examples:
    x: f32[2,3,2](1.75, -1, 0.1875, 0.3125, 1.1875, 0, -1.1875, 1.5625, 0.25, 1.3125, 1.1875, -1.5)
---
version: 1
name: aten.prod.dim_int 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    prod = aten.prod.dim_int(x, 2, True, dtype=f64)
    return prod
  examples:
    x: f32[3,2,2](-0.1875, 1.5625, -1.25, -1.125, 1.25, 1.0625, -0.25, 0.1875, -1.375, -1.75, 1.75, -1.0625)
---
version: 1
name: aten.prod.dim_int 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    prod = aten.prod.dim_int(x, 0, dtype=f64)
    return prod
  examples:
    x: f32[](1.625)
