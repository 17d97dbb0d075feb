version: 1
name: aten.var.correction 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    var = aten.var.correction(x, None, correction=None)
    return var
  examples:
    x: f32[4,3](-1.8125, 1.625, -1.6875, 1.5625, 1.4375, -0.125, 1.25, -1.3125, -0.5625, -0.8125, -0.625, -1.875)
---
version: 1
name: aten.var.correction 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2,3] = input
    var = aten.var.correction(x, [0, 1, 2], correction=0.5, keepdim=True)
    return var
  examples:
    x: f32[4,2,3](0.612, -1.603, 1.114, -1.985, 1.632, 1.851, 1.144, -1.953, 1.448, -0.469, -1.776, -1.106, -1.86, 0.063, -1.885, 0.478, -0.722, 1.429, 0.177, 0.214, 1.343, 0.518, -0.944, -1.512)
---
version: 1
name: aten.var.correction 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    var = aten.var.correction(x, [-1], correction=0)
    return var
  examples:
    x: f32[3,4](-0.975, 0.905, -0.881, 1.695, 1.35, -0.363, -0.013, 1.975, 1.257, -0.707, -1.993, 1.284)
---
version: 1
name: aten.var.correction 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    var = aten.var.correction(x, None, correction=1)
    return var
  examples:
    x: f32[3,4](-0.8125, 0, -1.8125, -1.1875, 0.625, 0, 0.5, 0.6875, 0.9375, -1.5, -0.6875, 0.4375)
---
version: 1
name: aten.var.correction 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,3] = input
    var = aten.var.correction(x, [-1], correction=1)
    return var
  examples:
    x: bf16[3,3](1.2578125, -0.5859375, -0.21191406, -1.9140625, -1.0625, -1.296875, 1.796875, 1.6875, 0.72265625)
