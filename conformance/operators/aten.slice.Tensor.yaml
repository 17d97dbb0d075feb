version: 1
name: aten.slice.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3,1] = input
    slice_1 = aten.slice.Tensor(x, -1, None, None)
    return slice_1
  examples:
    x: f32[3,3,1](0.375, -0.8125, -0.5625, 1.25, 1, 1.5, -1.375, -0.875, -0.6875)
---
version: 1
name: aten.slice.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    slice_1 = aten.slice.Tensor(x, 1, -2, -1, 3)
    return slice_1
  examples:
    x: f32[4,3](1.8125, 1.5, 1, -1.4375, 0.5625, -1.5625, -0.125, 1, -0.375, -0.8125, 1.6875, 0.625)
---
version: 1
name: aten.slice.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,4] = input
    slice_1 = aten.slice.Tensor(x, 2, 0, 9223372036854775807)
    return slice_1
  examples:
    x: f32[1,2,4](-1.75, -1.5625, -1.6875, 0.5625, 0, 1.875, -0.5625, -0.3125)
---
version: 1
name: aten.slice.Tensor 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4] = input
    slice_1 = aten.slice.Tensor(x, 0, 1, 9223372036854775807)
    return slice_1
  examples:
    x: f32[4,4](-0.675, -1.519, -1.428, -1.995, -1.28, -1.534, 1.786, -1.764, 0.048, -1.42, 0.985, -1.735, -1.171, -0.695, -0.187, -1.458)
---
version: 1
name: aten.slice.Tensor 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3,1]{3,1,1,1} = input
    slice_1 = aten.slice.Tensor(x, -3, 1, 3, 3)
    return slice_1
  examples:
    x: f32[4,1,3,1]{3,1,1,1}(-0.086, 0.567, -0.775, -0.359, -1.219, -1.441, 0.48, -1.87, -1.322, 1.745, -1.408, 1.335)
