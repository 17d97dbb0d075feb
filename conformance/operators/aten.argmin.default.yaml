version: 1
name: aten.argmin.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4] = input
    argmin = aten.argmin.default(x, None)
    return argmin
  examples:
    x: f32[1,3,4](1.5, 0.25, -0.75, 1.75, -1.5, 0.5, 1, 1.25, -1, 0.75, -1.75, -0.5)
---
version: 1
name: aten.argmin.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    argmin = aten.argmin.default(x, -1, True)
    return argmin
  examples:
    x: f32[3,4](1.5, -0.25, -1.25, -1, 1, 1.25, 0.75, 0, -0.75, 1.75, 0.25, -1.5)
---
version: 1
name: aten.argmin.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    argmin = aten.argmin.default(x, 1)
    return argmin
  examples:
    x: f32[3,4](1.75, -0.75, 0.25, -0.5, -0.25, -1.75, 0.5, -1, 0, 1, -1.25, 1.5)
---
version: 1
name: aten.argmin.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    argmin = aten.argmin.default(x, 0, True)
    return argmin
  examples:
    x: f32[3,3](-0.5, 1, -1, -0.75, 0, 0.75, 0.25, -0.25, -1.25)
---
version: 1
name: aten.argmin.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,3] = input
    argmin = aten.argmin.default(x, None)
    return argmin
  examples:
    x: i8[4,3](-7, 11, 1, 5, -6, 14, 0, -3, -1, -8, -4, 3)
