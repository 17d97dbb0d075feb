version: 1
name: aten.clamp_min.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,1] = input
    clamp_min = aten.clamp_min.default(x, 0.0)
    return clamp_min
  examples:
    x: f32[3,1,4,1](-0.9375, 1.9375, 1.6875, -1.9375, 0.875, -1.375, 1.5, 0.6875, -0.75, 1.125, -0.4375, 0.375)
---
version: 1
name: aten.clamp_min.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    clamp_min = aten.clamp_min.default(x, -2)
    return clamp_min
  examples:
    x: f32[4,3](-0.3125, 1, 0.75, -2, 1.5625, 0.5625, -0.375, -1.6875, -1.625, -1.3125, -1.6875, 1.125)
---
version: 1
name: aten.clamp_min.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    clamp_min = aten.clamp_min.default(x, 6)
    return clamp_min
  examples:
    x: f32[3,4](1.213, 1.497, -0.559, -0.144, 1.534, 0.242, -1.075, -0.617, 1.878, -0.607, -0.356, 1.112)
---
version: 1
name: aten.clamp_min.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    clamp_min = aten.clamp_min.default(x, 1.8)
    return clamp_min
  examples:
    x: f32[3,4](0.5625, 1.8125, 1.1875, 1.75, -1.25, 0.75, -1.5625, 1.375, -1.625, -1.1875, -0.4375, -0.75)
---
version: 1
name: aten.clamp_min.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,0,4,1] = input
    clamp_min = aten.clamp_min.default(x, 0)
    return clamp_min
  examples:
    x: f32[1,0,4,1]
