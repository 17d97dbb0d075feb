version: 1
name: aten.clamp_max.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,2,2] = input
    clamp_max = aten.clamp_max.default(x, 1.0)
    return clamp_max
  examples:
    x: f32[3,1,2,2](0.25, 1, 0, 0.8125, -0.1875, -0.375, 0.75, -0.8125, 1.75, 0.3125, -0.75, 1.9375)
---
version: 1
name: aten.clamp_max.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3,1] = input
    clamp_max = aten.clamp_max.default(x, 2.0)
    return clamp_max
  examples:
    x: f32[2,2,3,1](-1, 1.5625, 0.5625, -0.375, -1.4375, -0.125, 1.6875, 1.5, -0.6875, -0.1875, 1.1875, 0.6875)
---
version: 1
name: aten.clamp_max.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,3,4] = input
    clamp_max = aten.clamp_max.default(x, -0.9)
    return clamp_max
  examples:
    x: f32[1,1,3,4](-1.56, -1.533, -0.104, 1.319, 1.087, 0.747, 0.631, 1.43, 1.958, 0.282, 1.578, 1.674)
---
version: 1
name: aten.clamp_max.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    clamp_max = aten.clamp_max.default(x, 1.5)
    return clamp_max
  examples:
    x: f32[4,4](0.138, -0.531, -1.999, 0.957, 0.915, -0.432, 1.493, -0.886, -1.303, -0.071, 1.231, 0.073, 0.89, -0.238, -0.352, 0.069)
---
version: 1
name: aten.clamp_max.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f16[1,2,3,2,1] = input
    clamp_max = aten.clamp_max.default(x, 2)
    return clamp_max
  examples:
    x: f16[1,2,3,2,1](0.25, 0.25, 1.5, 0.8125, 0.375, 0.5625, 1.8125, -0.8125, 1.0625, 1.9375, 0.375, -0.875)
