version: 1
name: aten.isinf.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    isinf = aten.isinf.default(x)
    return isinf
  examples:
    x: f32[4,3](-1.25, -1, -1.5, -0.8125, 0.625, -0.6875, -1.25, -0.75, 0.25, 1.6875, -0.75, -1.4375)
---
version: 1
name: aten.isinf.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[3,3] = input
    isinf = aten.isinf.default(x)
    return isinf
  examples:
    x: bool[3,3](1, 0, 1, 0, 1, 0, 1, 1, 0)
---
version: 1
name: aten.isinf.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2,2,1]{4,1,2,2} = input
    isinf = aten.isinf.default(x)
    return isinf
  examples:
    x: f32[4,2,2,1]{4,1,2,2}(1.801, 0.962, -0.186, -1.532, 0.059, -0.114, 0.605, -0.722, 1.552, -1.372, -1.969, -0.8, -0.231, 1.052, 0.864, 1.883)
