version: 1
name: aten.sinc.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    sinc = aten.sinc.default(x)
    return sinc
  examples:
    x: f32[4,3](-0.75, -1.9375, -0.6875, 0.4375, -2, 0.125, 0.0625, -1.6875, -1, -0.6875, -1.375, 1.75)
---
version: 1
name: aten.sinc.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: i8[2,1,3,2]{6,1,2,1} = input
    sinc = aten.sinc.default(x)
    return sinc
  examples:
    x: i8[2,1,3,2]{6,1,2,1}(-11, -5, 13, -9, 9, -9, 12, 2, -13, 15, 13, 5)
---
version: 1
name: aten.sinc.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,2,2] = input
    sinc = aten.sinc.default(x)
    return sinc
  examples:
    x: f16[3,2,2](0.4375, 0.375, 1.875, 1.875, 0.875, 1.5625, 1.5625, 1.4375, 1.1875, 1.3125, -0.5625, 0.75)
