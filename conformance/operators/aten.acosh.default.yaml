version: 1
name: aten.acosh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    acosh = aten.acosh.default(x)
    return acosh
  examples:
    x: f32[3,4](2.638, 1.64, 2.913, 1.195, 2.977, 2.07, 2.905, 1.932, 1.597, 1.398, 1.607, 2.888)
---
version: 1
name: aten.acosh.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[1,3,4,1] = input
    acosh = aten.acosh.default(x)
    return acosh
  examples:
    x: i16[1,3,4,1](3, 5, 4, 7, 7, 2, 6, 7, 7, 3, 5, 7)
---
version: 1
name: aten.acosh.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[3,4] = input
    acosh = aten.acosh.default(x)
    return acosh
  examples:
    x: i32[3,4](6, 3, 4, 3, 3, 4, 5, 6, 6, 6, 5, 3)
