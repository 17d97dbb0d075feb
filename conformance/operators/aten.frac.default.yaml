version: 1
name: aten.frac.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,2,2] = input
    frac = aten.frac.default(x)
    return frac
  examples:
    x: f32[1,3,2,2](-1.375, 0.1875, 0.0625, 1.5, 0.8125, 1.5, 0.0625, 1.9375, 0.5625, 0.6875, -1.6875, 1.75)
---
version: 1
name: aten.frac.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    frac = aten.frac.default(x)
    return frac
  examples:
    x: f32[](-1.75)
---
version: 1
name: aten.frac.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,0] = input
    frac = aten.frac.default(x)
    return frac
  examples:
    x: f32[4,0]
