version: 1
name: aten.softplus.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    softplus = aten.softplus.default(x)
    return softplus
  examples:
    x: f32[3,4](-0.125, -0.3125, -1.6875, -0.625, -0.1875, -1, 0.875, 1.9375, -0.875, 1.8125, -1.6875, 0.375)
---
version: 1
name: aten.softplus.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,1,1,3] = input
    softplus = aten.softplus.default(x, 0.5)
    return softplus
  examples:
    x: f32[2,2,1,1,3](1.274, -1.614, -1.927, 1.514, -0.695, 1.797, 0.208, -1.644, -0.409, -0.337, -1.241, 0.326)
---
version: 1
name: aten.softplus.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    softplus = aten.softplus.default(x, 2)
    return softplus
  examples:
    x: f32[3,2,2](0.4375, -1.625, 0.1875, -1.5625, -0.875, -0.3125, 0.875, -0.375, -1.1875, -1.3125, 1.5, -1.0625)
---
version: 1
name: aten.softplus.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f64[3,4] = input
    softplus = aten.softplus.default(x, 2)
    return softplus
  examples:
    x: f64[3,4](-0.875, -0.3125, -1.4375, 1.125, -0.375, -1.25, 0.8125, 0.5, 1.0625, 0.9375, -1.375, -1.4375)
