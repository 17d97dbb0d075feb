version: 1
name: aten.clamp.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2,1] = input
    clamp = aten.clamp.default(x, 1.9, None)
    return clamp
  examples:
    x: f32[2,3,2,1](1.384, 0.743, 1.6, 1.382, 0.048, -1.276, -0.224, 0.587, -0.836, -0.135, -0.675, 0.226)
---
version: 1
name: aten.clamp.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    clamp = aten.clamp.default(x, 2, 3)
    return clamp
  examples:
    x: f32[4,3](-1.6875, -0.625, 1.4375, 0.5625, -0.5625, -0.875, -1.4375, 0.375, 0.5, 1.5, -0.9375, -1.25)
---
version: 1
name: aten.clamp.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    clamp = aten.clamp.default(x, -1.0, 1.4)
    return clamp
  examples:
    x: f32[3,4](1.229, -0.359, -1.798, 1.19, 1.805, -1.935, 0.033, 1.859, -1.874, 1.083, 0.004, 0.664)
---
version: 1
name: aten.clamp.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4] = input
    clamp = aten.clamp.default(x, 1.0, -2.0)
    return clamp
  examples:
    x: f32[4,4](-1.1875, -0.0625, 1.8125, -1.9375, -0.1875, -1.5625, -1.5625, 0.5, 1.1875, 1.3125, -0.625, 0.125, -0.875, -1.3125, -1.625, 0.875)
---
version: 1
name: aten.clamp.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,2,0] = input
    clamp = aten.clamp.default(x, 1.75, None)
    return clamp
  examples:
    x: f32[2,2,2,0]
