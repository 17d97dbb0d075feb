version: 1
name: aten.sub.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3] = input
    sub = aten.sub.Scalar(x, 1, 1)
    return sub
  examples:
    x: f32[1,2,2,3](0.875, -0.655, -0.584, -1.241, -1.486, -0.247, 0.595, 0.921, -1.375, -0.768, 0.388, -1.824)
---
version: 1
name: aten.sub.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    sub = aten.sub.Scalar(x, 0.5, 1.2)
    return sub
  examples:
    x: f32[4,3](-1.659, 0.071, -1.077, -0.903, 1.026, 1.491, -0.187, -0.56, -1.732, -0.634, -1.862, -0.434)
---
version: 1
name: aten.sub.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4]{4,1,1} = input
    sub = aten.sub.Scalar(x, 2.0, -1.25)
    return sub
  examples:
    x: f32[3,1,4]{4,1,1}(-1.4375, 1.6875, -0.75, -0.5625, -1.1875, -0.125, -1.3125, -1.8125, -1.5625, 1.5625, -1.6875, -0.3125)
---
version: 1
name: aten.sub.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    sub = aten.sub.Scalar(x, -1.0, 3)
    return sub
  examples:
    x: f32[3,3](0.122, -0.59, -0.741, 1.73, -1.317, 0.661, 1.971, 0.442, -0.879)
---
version: 1
name: aten.sub.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[3,4] = input
    sub = aten.sub.Scalar(x, 3.0, 6)
    return sub
  examples:
    x: i8[3,4](1, -3, 1, -1, -5, -2, 2, -5, -5, 3, -2, -1)
