version: 1
name: aten.rsub.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,3] = input
    rsub = aten.rsub.Scalar(x, 1)
    return rsub
  examples:
    x: f32[3,1,3](1.983, 0.226, 0.132, 0.735, -1.335, -0.268, 1.846, 1.193, 0.772)
---
version: 1
name: aten.rsub.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,1,2] = input
    rsub = aten.rsub.Scalar(x, -0.25, 0)
    return rsub
  examples:
    x: f32[3,2,1,2](-0.25, -1.9375, 1.5, -1.0625, -1.1875, 1.4375, -1.75, -0.25, -0.125, -0.9375, 1.25, -1.0625)
---
version: 1
name: aten.rsub.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    rsub = aten.rsub.Scalar(x, 3.0, 0.3)
    return rsub
  examples:
    x: f32[2,2,3](1.875, 1.9375, 0.6875, 0.5, 1.5625, 0.9375, 0.8125, -0.75, 0.5625, -1, 1.875, 0.875)
---
version: 1
name: aten.rsub.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3] = input
    rsub = aten.rsub.Scalar(x, 1.4, -0.7)
    return rsub
  examples:
    x: f32[2,3](-1.75, -0.3125, 1.9375, 0.8125, -1.0625, 1.4375)
---
version: 1
name: aten.rsub.Scalar 5
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,4] = input
    rsub = aten.rsub.Scalar(x, -1)
    return rsub
  examples:
    x: i16[3,4](-5, 4, 1, 1, -2, 0, -3, 0, -2, 2, -1, -5)
