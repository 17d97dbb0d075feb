version: 1
name: aten.logit.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    logit = aten.logit.default(x)
    return logit
  examples:
    x: f32[3,4](0.875, 0.4375, 0.5625, 0.1875, 0.6875, 0.375, 0.5, 0.0625, 0.875, 0.9375, 0.875, 0.5)
---
version: 1
name: aten.logit.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    logit = aten.logit.default(x, 0.25)
    return logit
  examples:
    x: f32[3,4](0.621, 0.111, 0.181, 0.652, 0.29, 0.069, 0.431, 0.898, 0.466, 0.103, 0.82, 0.909)
---
version: 1
name: aten.logit.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,4] = input
    logit = aten.logit.default(x, 0.25)
    return logit
  examples:
    x: f16[3,4](0.2709961, 0.103027344, 0.60009766, 0.74609375, 0.61083984, 0.6928711, 0.79003906, 0.23706055, 0.703125, 0.4008789, 0.7402344, 0.5751953)
