version: 1
name: aten.div.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3,1] = input
    div = aten.div.Scalar(x, 1)
    return div
  examples:
    x: f32[1,4,3,1](-0.625, 0.6875, 0.6875, 0.625, 0.9375, -1.625, 1.9375, -1.1875, 0.1875, 0, -1.625, -1.6875)
---
version: 1
name: aten.div.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1,1] = input
    div = aten.div.Scalar(x, 1.75)
    return div
  examples:
    x: f32[3,4,1,1](-0.892, -1.131, 0.278, -0.485, 0.079, 1.115, -0.231, 0.217, -0.923, 1.532, 1.628, 0.441)
---
version: 1
name: aten.div.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    div = aten.div.Scalar(x, -0.25)
    return div
  examples:
    x: f32[3,4](-0.625, -1.9375, -0.375, 0.625, 1.4375, 0.875, 0.4375, -1.375, 1.375, 0.3125, -0.9375, -1.25)
---
version: 1
name: aten.div.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    div = aten.div.Scalar(x, 2.0)
    return div
  examples:
    x: f32[1,4,3](-1.75, 1.4375, -0.25, -0.4375, 1.25, 1.5, 1.3125, 1.1875, -1.75, 0.4375, -1.4375, 1.1875)
---
version: 1
name: aten.div.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,2,2] = input
    div = aten.div.Scalar(x, 1.0)
    return div
  examples:
    x: i64[3,2,2](3, 3, -5, -1, -5, 3, 1, 3, 1, -1, 5, 4)
