version: 1
name: aten.mean.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    mean = aten.mean.default(x)
    return mean
  examples:
    x: f32[3,4](-0.681, 1.649, 1.841, -1.564, 1.384, -0.678, -1.234, -0.538, 1.398, 1.387, -0.431, -1.85)
---
version: 1
name: aten.mean.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1]{4,1,12} = input
    mean = aten.mean.default(x, dtype=f64)
    return mean
  examples:
    x: f32[3,4,1]{4,1,12}(0, -0.8125, 1.5625, -0.6875, -1.625, -0.125, -0.4375, -1.375, 1.625, 1.6875, 0.125, -2)
---
version: 1
name: aten.mean.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4,1] = input
    mean = aten.mean.default(x, dtype=f32)
    return mean
  examples:
    x: f32[1,3,4,1](-0.113, 1.448, 0.233, 1.113, -1.996, -0.34, -1.251, 0.203, -0.605, -1.776, -1.151, 1.829)
---
version: 1
name: aten.mean.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[4,3] = input
    mean = aten.mean.default(x)
    return mean
  examples:
    x: bf16[4,3](-0.1875, -0.125, 0.3125, 0.5, 0.3125, -0.875, 0.3125, 1.0625, 0.0625, 0.25, -1.0625, 0.9375)
