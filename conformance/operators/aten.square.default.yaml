version: 1
name: aten.square.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,1,3] = input
    square = aten.square.default(x)
    return square
  examples:
    x: f32[2,2,1,3](-2, 2, 1.8125, 0.0625, -1.4375, 1.25, 0.8125, 0.875, 0.75, 0.1875, -0.4375, -0.75)
---
version: 1
name: aten.square.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,0,1] = input
    square = aten.square.default(x)
    return square
  examples:
    x: f32[2,2,0,1]
---
version: 1
name: aten.square.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1,1]{3,1,3,3} = input
    square = aten.square.default(x)
    return square
  examples:
    x: f32[4,3,1,1]{3,1,3,3}(0.8125, -1.4375, -0.625, -1.8125, 0.1875, 0.0625, -1.75, -0.9375, -1.6875, 0, 1.375, 1.625)
