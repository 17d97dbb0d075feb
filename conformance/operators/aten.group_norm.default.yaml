version: 1
name: aten.group_norm.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    group_norm = aten.group_norm.default(x, 1)
    return group_norm
  examples:
    x: f32[3,2,2](-0.5, -1, 1.25, -1.5, -0.25, 1.75, -0.75, 0.75, -1.25, 0.5, 1, -1.75)
---
version: 1
name: aten.group_norm.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    group_norm = aten.group_norm.default(x, 2, None, None, 0.1)
    return group_norm
  examples:
    x: f32[3,2,2](0, -0.1875, -1.4375, 0.4375, 0, -0.875, 1.0625, -0.4375, 0.0625, 0.4375, -1.375, 1.125)
---
version: 1
name: aten.group_norm.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,2] = input
    group_norm = aten.group_norm.default(x, 2, None, None, 1.0)
    return group_norm
  examples:
    x: f32[2,2,2](1.951, 1.592, -1.393, 0.747, -0.973, -1.368, -0.097, -1.383)
---
version: 1
name: aten.group_norm.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f64[2,3,2] = input
    group_norm = aten.group_norm.default(x, 3, None, None, 1.0)
    return group_norm
  examples:
    x: f64[2,3,2](1.5, 1.6875, 1.75, 1.75, -2.0, 1.125, -1.4375, -0.6875, 1.0, -1.875, -0.4375, 1.0)
