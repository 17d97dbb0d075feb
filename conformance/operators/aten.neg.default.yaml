version: 1
name: aten.neg.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    neg = aten.neg.default(x)
    return neg
  examples:
    x: f32[3,1,4](-1.356, -1.466, -0.412, 0.405, 1.309, -1.109, 0.279, 1.868, -0.565, 0.937, -1.084, 0.4)
---
version: 1
name: aten.neg.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[2,3] = input
    neg = aten.neg.default(x)
    return neg
  examples:
    x: i8[2,3](2, -4, -4, 5, -3, 1)
---
version: 1
name: aten.neg.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[3,4] = input
    neg = aten.neg.default(x)
    return neg
  examples:
    x: f16[3,4](-1.375, 0.125, 2, -0.3125, 0.9375, 0.875, -0.25, -0.625, 1.6875, 1.3125, 1.5, -0.6875)
