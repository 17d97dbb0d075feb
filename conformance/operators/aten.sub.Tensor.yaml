version: 1
name: aten.sub.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[1] = input
    sub = aten.sub.Tensor(x, y)
    return sub
  examples:
    x: f32[4,3](-0.25, 0.0625, 0, -1.25, -1.375, -1.375, -0.75, -0.8125, 1.5625, -1.8125, 1.75, -1.1875)
    y: f32[1](-0.4375)
---
version: 1
name: aten.sub.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    sub = aten.sub.Tensor(x, 1.5, alpha=-1.0)
    return sub
  examples:
    x: f32[3,4](-1.125, 0.3125, 1.6875, -1.5625, 0.125, 0.5, -1.375, 0, 1.125, 1.125, 1.8125, 1.4375)
---
version: 1
name: aten.sub.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3,1] = input
    sub = aten.sub.Tensor(2.0, x, alpha=6)
    return sub
  examples:
    x: f32[4,1,3,1](1.869, 1.029, 0.866, -0.785, 1.688, -0.832, 1.645, -1.106, 1.565, 1.872, 1.206, -0.958)
---
version: 1
name: aten.sub.Tensor 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,1,3] = input
    sub = aten.sub.Tensor(0.5, x, alpha=0.0)
    return sub
  examples:
    x: f32[1,2,3,1,3](1.545, -0.077, 0.814, -1.949, -1.866, 0.077, 1.444, -0.995, -1.28, -0.113, -1.375, 1.688, -1.611, 0.781, -1.113, -0.566, -1.635, 0.333)
---
version: 1
name: aten.sub.Tensor 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,1,1,3] = input
    sub = aten.sub.Tensor(x, 4, alpha=2)
    return sub
  examples:
    x: u8[4,1,1,3](1, 1, 1, 0, 0, 4, 5, 3, 0, 5, 0, 2)
