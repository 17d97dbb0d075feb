version: 1
name: aten.reshape_as.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[12] = input
    reshape_as = aten.reshape_as.default(x, y)
    return reshape_as
  examples:
    x: f32[4,3](1.9375, 1.1875, -0.5, 1.1875, -2, -1.0625, 0, -1.125, 1.125, 0.125, 1.5625, -1.75)
    y: f32[12](1.0625, -0.125, 0, -0.0625, -1.0625, -1.5, -0.5625, 0, -1.5625, 0.5625, 0, 1.1875)
---
version: 1
name: aten.reshape_as.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,2,2,1] = input
    y: f32[4,4,1,1] = input
    reshape_as = aten.reshape_as.default(x, y)
    return reshape_as
  examples:
    x: f32[4,2,2,1](-1.544, -0.487, 1.243, 1.191, 1.99, -1.155, 1.047, -0.348, -0.176, 0.364, -0.161, 0.554, -0.034, -1.381, -0.883, -1.211)
    y: f32[4,4,1,1](-0.374, 1.263, -1.352, -1.391, -1.284, 1.155, -0.713, 0.676, 0.564, -0.446, 0.276, 1.596, -1.713, -1.009, -0.168, -1.428)
---
version: 1
name: aten.reshape_as.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    y: f32[16] = input
    reshape_as = aten.reshape_as.default(x, y)
    return reshape_as
  examples:
    x: f32[4,4](-1.75, 1.1875, -1.25, -0.0625, 0.125, -2, 0.5, 1.5, -0.1875, 1.5, 1.0625, -1.75, -1.5, -1.75, 1.4375, -1.8125)
    y: f32[16](1.578, -0.644, 1.034, 1.809, 1.733, 1.338, 1.355, -1.585, -0.016, 1.385, -0.883, -0.031, 1.526, -1.296, 0.085, -0.843)
