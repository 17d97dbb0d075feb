version: 1
name: aten.argmax.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2] = input
    argmax = aten.argmax.default(x, None)
    return argmax
  examples:
    x: f32[3,2,1,2](1.25, 1, -0.75, -1.75, 1.75, 0.5, -0.5, -1.5, -1, 1.5, 0.75, -0.25)
---
version: 1
name: aten.argmax.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    argmax = aten.argmax.default(x, 0, True)
    return argmax
  examples:
    x: f32[2,3,2](-1, 0.75, -1.75, 0, 1, -0.75, 1.5, 1.75, -1.25, 0.25, 0.5, 1.25)
---
version: 1
name: aten.argmax.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    argmax = aten.argmax.default(x, -2)
    return argmax
  examples:
    x: f32[3,3](-0.25, -1, -1.25, 0.25, 1.25, 0.5, 0.75, -0.75, -0.5)
---
version: 1
name: aten.argmax.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,3,3] = input
    argmax = aten.argmax.default(x, 1)
    return argmax
  examples:
    x: f32[1,1,3,3](0, 0.75, 1.25, -1.25, 0.25, -1, 1, -0.5, 0.5)
---
version: 1
name: aten.argmax.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,2] = input
    argmax = aten.argmax.default(x, None)
    return argmax
  examples:
    x: i8[4,2](8, 9, 5, -10, -4, 2, 0, -7)
