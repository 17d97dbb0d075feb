version: 1
name: aten.pad.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3] = input
    pad = aten.pad.default(x, [0, 0])
    return pad
  examples:
    x: f32[3,3](0.6875, -1.4375, 0.25, -0.875, 0.3125, 0.875, 1.25, -0.6875, 0.25)
---
version: 1
name: aten.pad.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,2] = input
    pad = aten.pad.default(x, [2, 2, -1, 0], "constant", 6.0)
    return pad
  examples:
    x: f32[1,4,2](0.0625, 0.375, -0.3125, -1.3125, -0.0625, 0.625, 0.625, -0.125)
---
version: 1
name: aten.pad.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    pad = aten.pad.default(x, [0, 2], "circular")
    return pad
  examples:
    x: f32[3,4](-0.25, 0.5625, -0.4375, 1, -1.5625, -0.5625, -0.25, -0.9375, -0.75, 1.4375, 1.875, 1.0625)
---
version: 1
name: aten.pad.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    pad = aten.pad.default(x, [2, 2, 2, 1], "replicate")
    return pad
  examples:
    x: f32[3,1,4](0.875, 0.8125, 1.5625, 0.4375, 1.875, 2, 1.0625, 1.3125, -0.8125, -0.875, 0.9375, 1.75)
---
version: 1
name: aten.pad.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: i16[1,3,4] = input
    pad = aten.pad.default(x, [-1, -1])
    return pad
  examples:
    x: i16[1,3,4](3, -4, 2, -4, 3, 4, -2, 5, 5, -4, -2, 1)
