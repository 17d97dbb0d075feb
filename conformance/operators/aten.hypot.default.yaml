version: 1
name: aten.hypot.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    hypot = aten.hypot.default(x, y)
    return hypot
  examples:
    x: f32[4,3](-1.321, 0.045, 0.906, 1.991, 1.388, 0.558, 1.181, -0.102, -1.347, -0.968, 0.534, -0.646)
    y: f32[4,3](-0.52, -0.186, -0.549, -1.139, 1.628, -0.871, 0.964, 0.856, 0.815, 0.378, 0.146, 1.416)
---
version: 1
name: aten.hypot.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,4,2] = input
    y: f32[1,1,2] = input
    hypot = aten.hypot.default(x, y)
    return hypot
  examples:
    x: f32[2,4,2](-0.625, 1.3125, 0.125, -1.5625, -1.75, -0.75, 1.9375, -0.25, 1.0625, -0.9375, -1.9375, 1, 1.3125, 1, 0.4375, -0.375)
    y: f32[1,1,2](-0.556, -1.058)
---
version: 1
name: aten.hypot.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[3,4] = input
    y: f32[3,4] = input
    hypot = aten.hypot.default(x, y)
    return hypot
  examples:
    x: f64[3,4](1.761, -1.113, -1.002, -0.61, 1.546, -1.606, -1.857, -0.496, -0.835, -1.143, 0.593, -0.748)
    y: f32[3,4](1.25, -1.6875, 1.125, 0.4375, 1.3125, -1.875, -0.5, 0.75, -0.375, 0.25, 0.1875, 0.5625)
