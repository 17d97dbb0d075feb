version: 1
name: aten.div.Tensor_mode 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1] = input
    y: f32[3,4,1] = input
    div = aten.div.Tensor_mode(x, y, rounding_mode="floor")
    return div
  examples:
    x: f32[3,4,1](-0.1875, 0.375, 1.1875, 0.125, -0.5, 1.9375, -0.75, 0.375, -1.5, -0.3125, 0.5, 0.25)
    y: f32[3,4,1](-0.27, 0.071, -1.118, 0.36, 0.483, -1.76, 0.752, -0.58, -1.225, 0.588, -1.076, -1.576)
---
version: 1
name: aten.div.Tensor_mode 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    div = aten.div.Tensor_mode(x, 0.75, rounding_mode="trunc")
    return div
  examples:
    x: f32[3,3](0.1875, -1.9375, 0.9375, 1.875, 1.8125, 0.75, 0.6875, 0.25, -1.75)
---
version: 1
name: aten.div.Tensor_mode 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    div = aten.div.Tensor_mode(0.5, x, rounding_mode=None)
    return div
  examples:
    x: f32[2,2](1.362, 0.293, 1.105, -0.087)
---
version: 1
name: aten.div.Tensor_mode 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4,1] = input
    div = aten.div.Tensor_mode(x, 2.0, rounding_mode="floor")
    return div
  examples:
    x: f32[1,3,4,1](0.126, 0.815, 0.406, 1.641, -0.922, -1.986, -1.827, -0.142, -1.724, -1.76, -0.071, 1.151)
---
version: 1
name: aten.div.Tensor_mode 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[2,3,2] = input
    div = aten.div.Tensor_mode(x, 0.25, rounding_mode="floor")
    return div
  examples:
    x: i32[2,3,2](-2, 0, -2, 2, 5, 1, 2, 2, 4, -2, -1, -2)
