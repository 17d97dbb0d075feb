version: 1
name: aten.addmv.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[4] requires_grad = parameter(weight)
    c_table: f32[1] = constant(table)
    x: f32[1,4] = input
    addmv = aten.addmv.default(c_table, x, p_weight)
    return addmv
  state:
    weight: f32[4] requires_grad(1.756, -1.519, -0.011, 1.491)
    table: f32[1](-0.834)
  examples:
    x: f32[1,4](0.651, 0.569, 0.488, -0.112)
---
version: 1
name: aten.addmv.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[1] requires_grad = parameter(weight)
    c_table: f32[2] = constant(table)
    x: f32[2,1]{1,2} = input
    addmv = aten.addmv.default(c_table, x, p_weight, beta=0.0, alpha=0.8)
    return addmv
  state:
    weight: f32[1] requires_grad(1.75)
    table: f32[2](-0.329, 1.488)
  examples:
    x: f32[2,1]{1,2}(-1.25, -1.0625)
---
version: 1
name: aten.addmv.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_bias: f32[4] requires_grad = parameter(bias)
    x: f32[4,3] = input
    y: f32[3] = input
    addmv = aten.addmv.default(p_bias, x, y, beta=0.25, alpha=-1.1)
    return addmv
  state:
    bias: f32[4] requires_grad(-1, -0.375, 0.625, 1.3125)
  examples:
    x: f32[4,3](-1.06, -0.114, -0.869, -1.062, 1.89, 1.46, 0.376, -0.554, -1.004, -1.97, 1.42, -1.645)
    y: f32[3](-1.221, 1.37, -0.861)
---
version: 1
name: aten.addmv.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_bias: f32[4] requires_grad = parameter(bias)
    x: f32[4,4] = input
    y: f32[4] = input
    addmv = aten.addmv.default(p_bias, x, y, beta=-2, alpha=0)
    return addmv
  state:
    bias: f32[4] requires_grad(-1.1875, 1.625, 1.375, 2)
  examples:
    x: f32[4,4](0.993, -0.619, -1.049, 1.34, -0.488, 1.105, -0.773, 1.873, -0.933, 0.549, 1.497, 1, -0.477, -1.09, -1.213, 0.55)
    y: f32[4](-1.112, 0.591, 0.228, 0.422)
---
version: 1
name: aten.addmv.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_bias: f32[4] requires_grad = parameter(bias)
    p_bias_3: f32[] requires_grad = parameter(bias_3)
    x: f32[4,4] = input
    addmv = aten.addmv.default(p_bias_3, x, p_bias, alpha=-1.5)
    return addmv
  state:
    bias: f32[4] requires_grad(-1.375, -1, -0.0625, -1.6875)
    bias_3: f32[] requires_grad(-1.125)
  examples:
    x: f32[4,4](1.6875, 0.1875, -1.75, -0.75, 1.8125, -0.25, 0.8125, 1, -0.0625, 0.8125, -0.875, -1.875, -1.875, 1.125, -1.3125, 1.1875)
