version: 1
name: aten.glu.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    glu = aten.glu.default(x, -1)
    return glu
  examples:
    x: f32[3,4](1.125, -1.5, -1.8125, 1.5625, 1.625, -1.8125, -0.375, -1.3125, 0.75, 0.5625, 0.9375, -1)
---
version: 1
name: aten.glu.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[6,2,1] = input
    glu = aten.glu.default(x, 0)
    return glu
  examples:
    x: f32[6,2,1](-0.0625, 0.375, 0.6875, 0.875, 0.9375, 0.125, 0.75, 1.125, -0.5625, -1.75, 1.5, -1.875)
---
version: 1
name: aten.glu.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,1,2] = input
    glu = aten.glu.default(x, -3)
    return glu
  examples:
    x: f32[3,2,1,2](-1.856, 0.337, -0.79, 0.948, -0.244, -0.728, 0.561, 1.176, -1.785, 1.017, -0.337, 0.859)
---
version: 1
name: aten.glu.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,1,4] = input
    glu = aten.glu.default(x, 3)
    return glu
  examples:
    x: f32[3,1,1,4](0.12, 1.253, -1.573, -0.42, -0.962, 1.307, 0.439, 0.21, -0.828, 0.436, -1.562, 1.214)
---
version: 1
name: aten.glu.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,3,2] = input
    glu = aten.glu.default(x, -1)
    return glu
  examples:
    x: f32[1,2,3,2](84, -84, -84, -84, 56, -112, 28, -84, 84, 56, 112, -84)
