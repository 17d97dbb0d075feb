version: 1
name: aten.lt.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,3] = input
    y: f32[1,1,4,3] = input
    lt = aten.lt.Tensor(x, y)
    return lt
  examples:
    x: f32[1,1,4,3](0.625, 1, 0.6875, -1.1875, -1.3125, -1.75, -1.875, -0.5625, 0.6875, 0.0625, 0.0625, 0.875)
    y: f32[1,1,4,3](1.619, 0.766, -1.439, 1.233, -1.428, -1.621, -0.76, 1.644, 0.213, -0.122, 0.271, -0.962)
---
version: 1
name: aten.lt.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2] = input
    y: f32[1,1] = input
    lt = aten.lt.Tensor(x, y)
    return lt
  examples:
    x: f32[4,2](-0.9375, 0.3125, 0.75, -2, -0.5, -1.5, 1.0625, -0.8125)
    y: f32[1,1](1.875)
---
version: 1
name: aten.lt.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,1,4,3]{12,1,3,1} = input
    y: i64[1,1,4,3]{12,1,3,1} = input
    lt = aten.lt.Tensor(x, y)
    return lt
  examples:
    x: i64[1,1,4,3]{12,1,3,1}(2, 4, 2, 5, -1, -1, 1, -3, 0, -2, 1, -3)
    y: i64[1,1,4,3]{12,1,3,1}(-4, 4, -5, -5, -2, -4, 4, -4, -5, 1, -5, -4)
