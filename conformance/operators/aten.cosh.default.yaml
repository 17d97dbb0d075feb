version: 1
name: aten.cosh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    cosh = aten.cosh.default(x)
    return cosh
  examples:
    x: f32[4,3](-0.32, 0.893, 0.942, -1.749, -0.925, 0.128, 1.367, 0.682, 1.723, -0.247, -1.463, -0.647)
---
version: 1
name: aten.cosh.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    cosh = aten.cosh.default(x)
    return cosh
  examples:
    x: f32[](-1.147)
---
version: 1
name: aten.cosh.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,0] = input
    cosh = aten.cosh.default(x)
    return cosh
  examples:
    x: f32[4,0]
