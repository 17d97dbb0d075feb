version: 1
name: aten.constant_pad_nd.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,4] = input
    constant_pad_nd = aten.constant_pad_nd.default(x, [0, 0])
    return constant_pad_nd
  examples:
    x: f32[2,4](-0.625, 1.1875, -0.0625, 0.625, -1.5, 1.0625, -0.0625, 1.75)
---
version: 1
name: aten.constant_pad_nd.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    constant_pad_nd = aten.constant_pad_nd.default(x, [-1, 2], 1.5)
    return constant_pad_nd
  examples:
    x: f32[4,3](1.375, 0.25, 1.5625, -0.3125, -0.1875, 1.9375, 0.125, -0.6875, 1.5625, 1.8125, 1.25, 1.375)
---
version: 1
name: aten.constant_pad_nd.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1]{4,1,1,1} = input
    constant_pad_nd = aten.constant_pad_nd.default(x, [1, 1], 3.0)
    return constant_pad_nd
  examples:
    x: f32[3,1,4,1]{4,1,1,1}(1.375, 1.9375, -0.1875, -0.9375, -0.5625, -1.25, 0.375, 1.5625, -0.75, -2, -1.0625, -1.5)
---
version: 1
name: aten.constant_pad_nd.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2,1] = input
    constant_pad_nd = aten.constant_pad_nd.default(x, [2, 2, 1, 2], 1)
    return constant_pad_nd
  examples:
    x: f32[2,3,2,1](-0.618, -1.362, 0.285, -1.066, 1.56, 0.987, 0.697, 0.162, -1.571, -1.03, 0.95, 1.827)
---
version: 1
name: aten.constant_pad_nd.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,1,0] = input
    constant_pad_nd = aten.constant_pad_nd.default(x, [1, 1, 0, 1])
    return constant_pad_nd
  examples:
    x: f32[1,4,1,0]
