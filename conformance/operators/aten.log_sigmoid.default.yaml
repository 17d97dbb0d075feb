version: 1
name: aten.log_sigmoid.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    log_sigmoid = aten.log_sigmoid.default(x)
    return log_sigmoid
  examples:
    x: f32[4,3](1.14, -0.978, -1.654, 0.62, 1.313, -1.39, 1.969, 0.273, -0.501, 0.953, -1.635, -0.685)
---
version: 1
name: aten.log_sigmoid.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f16[4,1,3,1] = input
    log_sigmoid = aten.log_sigmoid.default(x)
    return log_sigmoid
  examples:
    x: f16[4,1,3,1](-1.5, -0.625, -1.9375, 1, 0.8125, -1.875, 0.375, -0.8125, -1.0625, 0.625, -0.125, 0.125)
---
version: 1
name: aten.log_sigmoid.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[2,2,3] = input
    log_sigmoid = aten.log_sigmoid.default(x)
    return log_sigmoid
  examples:
    x: bf16[2,2,3](1.125, -1.125, 1.875, 0.25, 0.8125, -0.5, -1.5625, -1.6875, -0.6875, -0.5, 0.4375, 0.375)
