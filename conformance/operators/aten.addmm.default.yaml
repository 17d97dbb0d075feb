version: 1
name: aten.addmm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    b_total: f32[4,3] = buffer(total)
    b_total_3: f32[3,3] = buffer(total_3)
    x: f32[3,4] = input
    addmm = aten.addmm.default(b_total_3, x, b_total)
    return addmm
  state:
    total: f32[4,3](-0.8125, 0.375, 0.25, -1.375, -1.8125, 2, -1.375, -1.9375, -1, -1.125, -0.0625, -0.875)
    total_3: f32[3,3](-0.625, 2, -1.6875, -0.5625, 1.1875, -1.4375, -1.8125, -0.0625, -0.75)
  examples:
    x: f32[3,4](-0.375, -1.0625, -0.5625, 1.0625, 0.75, 0.625, 1.5, -0.625, -0.25, -1.75, 0.25, 1.8125)
---
version: 1
name: aten.addmm.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_bias: f32[1,4] requires_grad = parameter(bias)
    p_weight: f32[1,1] requires_grad = parameter(weight)
    x: f32[2,1] = input
    addmm = aten.addmm.default(p_weight, x, p_bias, beta=2.0, alpha=0.0)
    return addmm
  state:
    bias: f32[1,4] requires_grad(-1.6875, 1.375, -0.1875, -0.375)
    weight: f32[1,1] requires_grad(-1.228)
  examples:
    x: f32[2,1](1.75, 0.25)
---
version: 1
name: aten.addmm.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[3,4] requires_grad = parameter(weight)
    p_bias: f32[2,4] requires_grad = parameter(bias)
    x: f32[2,3] = input
    addmm = aten.addmm.default(p_bias, x, p_weight, beta=-0.5, alpha=-0.75)
    return addmm
  state:
    weight: f32[3,4] requires_grad(1.019, -0.389, 0.402, 0.72, -0.857, 1.842, -0.473, 1.811, -1.671, -0.807, -1.422, 1.022)
    bias: f32[2,4] requires_grad(0.547, 1.474, -0.362, 0.604, 0.342, 1.859, 1.836, 0.14)
  examples:
    x: f32[2,3](-0.583, 0.625, -0.705, 1.169, -0.741, -1.33)
---
version: 1
name: aten.addmm.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[4,3] requires_grad = parameter(weight)
    p_bias: f32[3,3] requires_grad = parameter(bias)
    x: f32[3,4] = input
    addmm = aten.addmm.default(p_bias, x, p_weight, beta=0.2, alpha=2.0)
    return addmm
  state:
    weight: f32[4,3] requires_grad(0.125, -0.0625, -1.3125, -0.75, -1.5625, -1.75, 0.625, 1.625, 1, 0.4375, -0.4375, 0.4375)
    bias: f32[3,3] requires_grad(0.404, -1.18, -0.679, 1.202, 0.547, -1.569, -0.743, 1.267, 1.932)
  examples:
    x: f32[3,4](0.5625, 0.5625, 1, -0.375, 0.9375, 1.5, -1.625, -1.9375, -1, -1.4375, 1.25, 0.5)
---
version: 1
name: aten.addmm.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    b_total: i32[4,4] = buffer(total)
    b_total_3: i32[4] = buffer(total_3)
    x: i32[2,4] = input
    addmm = aten.addmm.default(b_total_3, x, b_total, beta=1)
    return addmm
  state:
    total: i32[4,4](0, -1, -4, 0, 4, 3, 4, 5, -5, -1, -5, 4, -2, 4, 2, 1)
    total_3: i32[4](-4, -4, -3, 5)
  examples:
    x: i32[2,4](-1, 3, -1, -1, 4, 5, 4, 0)
