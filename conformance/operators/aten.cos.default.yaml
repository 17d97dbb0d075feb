version: 1
name: aten.cos.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    cos = aten.cos.default(x)
    return cos
  examples:
    x: f32[3,4](-1.716, 0.874, 0.414, 0.676, -0.044, 0.548, 1.996, 0.604, -1.122, 1.035, 0.123, -0.595)
---
version: 1
name: aten.cos.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    cos = aten.cos.default(x)
    return cos
  examples:
    x: f32[](-0.375)
---
version: 1
name: aten.cos.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,2,0] = input
    cos = aten.cos.default(x)
    return cos
  examples:
    x: f32[2,2,2,0]
