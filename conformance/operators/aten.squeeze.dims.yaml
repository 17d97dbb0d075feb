version: 1
name: aten.squeeze.dims 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    y: f32[1,2,2]{2,2,1} = input
    squeeze = aten.squeeze.dims(y, [0])
    return squeeze
  examples:
    x: f32[3,2,2](0.604, -1.33, 0.413, -1.874, 0.929, 0.647, 1.225, 1.02, -1.92, -1.87, -1.138, 0.296)
    y: f32[1,2,2]{2,2,1}(0.179, -1.903, -1.7, 0.795)
---
version: 1
name: aten.squeeze.dims 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    squeeze = aten.squeeze.dims(x, [0, 2, -2])
    return squeeze
  examples:
    x: f32[2,2,3](0.0625, 1.9375, -0.625, 1, -0.875, -1.875, 0.625, 1.8125, -1.8125, 1, -0.625, -0.75)
---
version: 1
name: aten.squeeze.dims 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,1,2,1] = input
    squeeze = aten.squeeze.dims(x, [-4])
    return squeeze
  examples:
    x: i64[4,1,2,1](-2, 1, 4, -2, 4, 4, 4, -5)
