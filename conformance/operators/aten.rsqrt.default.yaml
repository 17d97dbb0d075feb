version: 1
name: aten.rsqrt.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    rsqrt = aten.rsqrt.default(x)
    return rsqrt
  examples:
    x: f32[3,1,4](1.835, 1.532, 0.735, 0.359, 1.395, 2.028, 1.634, 1.148, 1.215, 1.555, 1.19, 0.957)
---
version: 1
name: aten.rsqrt.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    rsqrt = aten.rsqrt.default(x)
    return rsqrt
  examples:
    x: f32[4,3](1.5, 2, 1.5, 2, 1.5, 1.5, 0.5, 2, 2, 0.5, 1.5, 2)
---
version: 1
name: aten.rsqrt.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3,1]{6,1,2,2} = input
    rsqrt = aten.rsqrt.default(x)
    return rsqrt
  examples:
    x: f32[2,2,3,1]{6,1,2,2}(1.0625, 1.375, 0.1875, 0.5625, 1.75, 1.375, 0.1875, 1.75, 0.9375, 0.5, 0.8125, 1.625)
