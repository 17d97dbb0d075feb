version: 1
name: aten.log10.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1] = input
    log10 = aten.log10.default(x)
    return log10
  examples:
    x: f32[4,3,1](1.9375, 0.8125, 0.875, 1.5, 1.25, 0.1875, 1.75, 1.25, 1.1875, 1.875, 0.8125, 1.1875)
---
version: 1
name: aten.log10.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[4,3] = input
    log10 = aten.log10.default(x)
    return log10
  examples:
    x: bf16[4,3](1.8125, 0.25, 1.875, 1.625, 0.75, 1.5, 0.375, 0.1875, 0.1875, 1.125, 0.6875, 1.375)
---
version: 1
name: aten.log10.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[2,1,3,2] = input
    log10 = aten.log10.default(x)
    return log10
  examples:
    x: f64[2,1,3,2](1.738, 0.571, 2.04, 1.805, 1.654, 0.259, 0.652, 2.014, 0.126, 0.534, 0.554, 0.855)
