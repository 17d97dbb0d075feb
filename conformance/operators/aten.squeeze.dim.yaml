version: 1
name: aten.squeeze.dim 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,1] = input
    squeeze = aten.squeeze.dim(y, 1)
    return squeeze
  examples:
    x: f32[3,4](-0.625, 0.4375, 1.3125, -0.25, -1.25, 0.8125, 1.9375, 0.5, -0.625, -0.4375, -0.0625, -1.75)
    y: f32[3,1](-0.5625, -0.6875, -1.4375)
---
version: 1
name: aten.squeeze.dim 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3]{1,3,1} = input
    squeeze = aten.squeeze.dim(x, -3)
    return squeeze
  examples:
    x: f32[1,4,3]{1,3,1}(-1.899, -1.121, -1.377, -0.03, -0.643, 0.548, -0.479, 1.305, -0.147, 0.664, 1.065, -0.977)
---
version: 1
name: aten.squeeze.dim 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3,1] = input
    squeeze = aten.squeeze.dim(x, 3)
    return squeeze
  examples:
    x: f32[4,1,3,1](1.0625, -0.375, 1.1875, 0.9375, 0.3125, 0.9375, -0.8125, 1.5625, -1.5, 1.6875, 0.5625, -0.4375)
---
version: 1
name: aten.squeeze.dim 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[1,4,3,1] = input
    squeeze = aten.squeeze.dim(x, -4)
    return squeeze
  examples:
    x: u8[1,4,3,1](0, 4, 1, 1, 2, 4, 4, 5, 5, 4, 1, 3)
