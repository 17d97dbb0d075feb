version: 1
name: aten.select.int 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    select = aten.select.int(x, 1, 1)
    return select
  examples:
    x: f32[3,4](-0.297, 1.472, -1.662, 0.162, -1.453, -0.231, 0.18, -1.885, -0.008, 1.513, 1.415, -1.677)
---
version: 1
name: aten.select.int 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,1,2] = input
    select = aten.select.int(x, -1, -2)
    return select
  examples:
    x: f32[2,3,1,2](-0.595, -0.223, -0.941, -1.216, 0.019, -0.616, 0.336, -0.039, -1.738, 1.249, -1.914, 1.917)
---
version: 1
name: aten.select.int 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,4] = input
    select = aten.select.int(x, 2, 3)
    return select
  examples:
    x: f32[3,4,4](2, 0.5625, -1.5625, 1.9375, 0.625, 1.0625, -1.0625, -0.3125, -0.1875, -2, -0.125, 1.4375, 0.8125, 1.375, -1.125, 1.1875, 0.3125, 1.8125, -2, 0.875, -0.4375, 0.9375, 1.9375, -1.875, 0.4375, -1.5625, -0.375, -1.5, 1.625, -1.5625, 1.0625, -1.75, -1.75, -1, -0.5625, -1.3125, 0.1875, 0.375, -1.625, 1.0625, -1.375, -0.375, 1.5625, 1.4375, 0.25, 1, 0, -0.75)
---
version: 1
name: aten.select.int 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[3,4] = input
    select = aten.select.int(x, 0, 0)
    return select
  examples:
    x: i16[3,4](-3, -4, 0, -3, 4, 0, -2, 1, 3, 5, -5, -4)
