version: 1
name: aten.acos.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2] = input
    acos = aten.acos.default(x)
    return acos
  examples:
    x: f32[3,1,2,2](-0.25, 0, -0.25, -0.5, 0.8125, 0.375, 0.5625, -0.25, -0.5, -0.875, -0.375, 0.625)
---
version: 1
name: aten.acos.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,4] = input
    acos = aten.acos.default(x)
    return acos
  examples:
    x: bf16[3,4](-0.20996094, -0.68359375, -0.07910156, -0.43359375, -0.78515625, 0.45703125, -0.5390625, 0.87890625, -0.21777344, -0.31835938, -0.31640625, 0.390625)
---
version: 1
name: aten.acos.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[4,3] = input
    acos = aten.acos.default(x)
    return acos
  examples:
    x: f64[4,3](0.412, -0.128, 0.385, -0.012, -0.763, -0.604, 0.168, 0.195, -0.704, 0.252, 0.084, -0.111)
