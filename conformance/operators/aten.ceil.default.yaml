version: 1
name: aten.ceil.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2,1] = input
    ceil = aten.ceil.default(x)
    return ceil
  examples:
    x: f32[2,3,2,1](-1.521, -0.642, -0.724, -1.623, 1.059, -1.788, 1.618, 1.186, -1.932, -0.885, 0.306, -0.282)
---
version: 1
name: aten.ceil.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2,1]{4,1,2,2} = input
    ceil = aten.ceil.default(x)
    return ceil
  examples:
    x: f32[3,2,2,1]{4,1,2,2}(-1.541, 1.322, 1.169, 0.511, 1.661, 0.777, -1.247, 0.951, -1.746, -0.42, -0.972, -1.534)
---
version: 1
name: aten.ceil.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[3,1,4,1] = input
    ceil = aten.ceil.default(x)
    return ceil
  examples:
    x: f64[3,1,4,1](1.1875, 1.5625, 0.5, 0.0625, -0.4375, -1.0, -0.8125, 0.625, -0.3125, 0.1875, -0.125, 1.375)
