version: 1
name: aten.asin.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    asin = aten.asin.default(x)
    return asin
  examples:
    x: f32[3,4](0.0625, 0.625, 0.6875, -0.25, -0.6875, -0.125, -0.1875, -0.1875, 0.875, -0.5, -0.0625, -0.125)
---
version: 1
name: aten.asin.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[2,3,1,2] = input
    asin = aten.asin.default(x)
    return asin
  examples:
    x: f16[2,3,1,2](-0.5625, 0.375, 0, -0.5, 0, 0.125, -0.5, 0.8125, 0.1875, -0.3125, -0.4375, -0.8125)
---
version: 1
name: aten.asin.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3] = input
    asin = aten.asin.default(x)
    return asin
  examples:
    x: f32[1,2,2,3](0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0.5, 0, -0.5, -0.5, 0.5)
