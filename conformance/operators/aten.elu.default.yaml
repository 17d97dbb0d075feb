version: 1
name: aten.elu.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    elu = aten.elu.default(x)
    return elu
  examples:
    x: f32[2,2,3](0.356, -1.697, 1.6, 0.986, -1.801, -0.627, 0.64, -1.289, -1.252, 0.21, -1.627, 1.233)
---
version: 1
name: aten.elu.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    elu = aten.elu.default(x, 0.5, 2, 2)
    return elu
  examples:
    x: f32[4,3](0.034, -1.266, -1.436, -0.9, -1.437, 0.86, -0.448, 0.65, -0.427, -0.173, 0.436, 1.358)
---
version: 1
name: aten.elu.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2] = input
    elu = aten.elu.default(x, 2, 0.5, 0.5)
    return elu
  examples:
    x: f32[3,1,2](1.351, 0.724, 0.603, -0.072, 1.911, 1.729)
---
version: 1
name: aten.elu.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,0,0,3] = input
    elu = aten.elu.default(x, 1, 0.5)
    return elu
  examples:
    x: f32[1,0,0,3]
