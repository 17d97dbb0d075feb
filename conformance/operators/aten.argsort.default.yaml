version: 1
name: aten.argsort.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    argsort = aten.argsort.default(x, -1)
    return argsort
  examples:
    x: f32[3,4](-1.75, 0.75, -1.25, 1.5, 1, -0.25, 0.25, 1.25, -1.5, -0.75, 0, 1.75)
---
version: 1
name: aten.argsort.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    argsort = aten.argsort.default(x, -3, True)
    return argsort
  examples:
    x: f32[2,3,2](0.25, -0.25, -0.5, 1.75, -1.75, 1, -1.25, 0.75, 0.5, -0.75, 1.5, 1.25)
---
version: 1
name: aten.argsort.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    argsort = aten.argsort.default(x, 0)
    return argsort
  examples:
    x: f32[4,3](1.25, 0.75, -0.25, 1.5, -1.25, 0.25, -0.5, 1, -0.75, 1.75, -1, -1.5)
---
version: 1
name: aten.argsort.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,2,2] = input
    argsort = aten.argsort.default(x, 1, True)
    return argsort
  examples:
    x: f32[1,3,2,2](-0.75, 1.75, -1.25, -0.5, 1.5, 0.75, -1.5, -1, 1.25, 0, 1, -1.75)
---
version: 1
name: aten.argsort.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: i64[2,3,1,2] = input
    argsort = aten.argsort.default(x, -3, True)
    return argsort
  examples:
    x: i64[2,3,1,2](-8, 3, 11, 13, 14, -12, -6, 6, 4, -11, -10, 9)
