version: 1
name: aten.mm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_bias: f32[3,4] requires_grad = parameter(bias)
    x: f32[1,3] = input
    mm = aten.mm.default(x, p_bias)
    return mm
  state:
    bias: f32[3,4] requires_grad(1.05, 1.362, -0.542, 1.091, 1.662, 0.806, 0.325, -0.291, 1.614, -1.716, -1.032, 0.283)
  examples:
    x: f32[1,3](1.512, -0.567, -1.499)
---
version: 1
name: aten.mm.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[3,1] = input
    mm = aten.mm.default(x, y)
    return mm
  examples:
    x: f32[4,3](1.155, -0.725, 0.585, -1.667, -1.118, 1.18, -1.935, -0.75, 0.68, -1.345, -1.464, -1.357)
    y: f32[3,1](1.75, 0, -0.75)
---
version: 1
name: aten.mm.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    b_total: i32[3,4] = buffer(total)
    x: i32[1,3] = input
    mm = aten.mm.default(x, b_total)
    return mm
  state:
    total: i32[3,4](3, 1, 1, 4, 1, 2, 3, -4, -4, 4, 1, 2)
  examples:
    x: i32[1,3](3, -1, 3)
