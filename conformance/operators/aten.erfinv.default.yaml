version: 1
name: aten.erfinv.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1]{4,1,12} = input
    erfinv = aten.erfinv.default(x)
    return erfinv
  examples:
    x: f32[3,4,1]{4,1,12}(-0.6875, 0.4375, -0.75, 0.625, 0.0625, 0.375, -0.5, 0.5, -0.8125, -0.3125, 0, -0.25)
---
version: 1
name: aten.erfinv.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,4] = input
    erfinv = aten.erfinv.default(x)
    return erfinv
  examples:
    x: bf16[3,4](0.83984375, 0.58984375, -0.7421875, -0.013977051, 0.5234375, -0.625, 0.05493164, -0.2578125, 0.13085938, -0.6484375, -0.4921875, -0.7578125)
---
version: 1
name: aten.erfinv.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[3,2,2] = input
    erfinv = aten.erfinv.default(x)
    return erfinv
  examples:
    x: f64[3,2,2](0.747, 0.298, -0.498, -0.37, 0.761, -0.181, -0.207, 0.759, -0.729, -0.284, 0.244, 0.103)
