version: 1
name: aten.log_softmax.int 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    log_softmax = aten.log_softmax.int(x, 0)
    return log_softmax
  examples:
    x: f32[3,4](-1.3125, 0.75, -0.75, 0.8125, -1.125, 1.5, -0.3125, -1.1875, -0.625, -0.375, 0, 1.9375)
---
version: 1
name: aten.log_softmax.int 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    log_softmax = aten.log_softmax.int(x, -2, f64)
    return log_softmax
  examples:
    x: f32[3,4](0.871, -1.199, -1.918, 1.344, 1.115, 0.609, 1.876, -0.846, 0.411, 0.018, 1.438, -0.14)
---
version: 1
name: aten.log_softmax.int 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,3,2] = input
    log_softmax = aten.log_softmax.int(x, 3, f32)
    return log_softmax
  examples:
    x: f32[1,2,3,2](-1.037, 0.475, -0.485, -1.014, 1.236, -1.41, -0.818, -0.213, 1.165, -1.065, 1.083, -0.022)
---
version: 1
name: aten.log_softmax.int 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[0,2,1] = input
    log_softmax = aten.log_softmax.int(x, 2, f32)
    return log_softmax
  examples:
    x: f32[0,2,1]
