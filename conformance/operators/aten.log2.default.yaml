version: 1
name: aten.log2.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    log2 = aten.log2.default(x)
    return log2
  examples:
    x: f32[3,4](1.748, 1.625, 1.513, 1.341, 1.507, 0.357, 2.011, 1.984, 1.869, 1.724, 1.588, 1.387)
---
version: 1
name: aten.log2.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    log2 = aten.log2.default(x)
    return log2
  examples:
    x: f32[](1.91)
---
version: 1
name: aten.log2.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[0,2,4] = input
    log2 = aten.log2.default(x)
    return log2
  examples:
    x: f32[0,2,4]
