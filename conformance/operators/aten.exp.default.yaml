version: 1
name: aten.exp.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    exp = aten.exp.default(x)
    return exp
  examples:
    x: f32[3,4](0.865, -0.98, 0.422, -1.689, -1.517, -0.145, -0.887, -1.658, -0.961, 0.563, 0.096, 1.028)
---
version: 1
name: aten.exp.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[1,1,2,3,2] = input
    exp = aten.exp.default(x)
    return exp
  examples:
    x: u8[1,1,2,3,2](2, 6, 3, 0, 4, 2, 6, 1, 5, 0, 1, 3)
---
version: 1
name: aten.exp.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[4,3] = input
    exp = aten.exp.default(x)
    return exp
  examples:
    x: f64[4,3](1.0, 2.0, -0.375, -1.375, 0.8125, -1.8125, -1.75, 1.5, 1.25, 0.0, -0.875, -0.5625)
