version: 1
name: aten.erf.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    erf = aten.erf.default(x)
    return erf
  examples:
    x: f32[3,4](-0.5625, 0.5, 1.0625, 1.8125, 0.8125, 1.875, -1.8125, -0.5625, 1.6875, 1.125, 1.5625, 1.5)
---
version: 1
name: aten.erf.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    erf = aten.erf.default(x)
    return erf
  examples:
    x: f32[](-1.091)
---
version: 1
name: aten.erf.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,2,0] = input
    erf = aten.erf.default(x)
    return erf
  examples:
    x: f32[1,3,2,0]
