version: 1
name: aten.linear.default 1
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[3,4] requires_grad = parameter(weight)
    c_table: f32[3] = constant(table)
    x: f32[4] = input
    linear = aten.linear.default(x, p_weight, c_table)
    return linear
  state:
    weight: f32[3,4] requires_grad(1.5, -0.125, -0.9375, -0.625, 0.875, 0.5625, 0.9375, -1.6875, 1.25, -1.0625, -0.25, 0.3125)
    table: f32[3](-1.5, 1.25, 1.375)
  examples:
    x: f32[4](-0.5625, 0.375, -1.875, 0.25)
---
version: 1
name: aten.linear.default 2
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[1,4]{1,1} requires_grad = parameter(weight)
    p_weight_3: f32[1] requires_grad = parameter(weight_3)
    x: f32[2,4] = input
    linear = aten.linear.default(x, p_weight, p_weight_3)
    return linear
  state:
    weight: f32[1,4]{1,1} requires_grad(0.125, -1.375, 1.4375, 1.625)
    weight_3: f32[1] requires_grad(1.4375)
  examples:
    x: f32[2,4](1.625, 1.3125, 1.9375, -0.1875, -1.3125, 1.8125, 1.25, 1.4375)
---
version: 1
name: aten.linear.default 3
system: operators
tags: [operators]
program:
  graph: |
    b_cache: f32[1,4] = buffer(cache)
    c_table: f32[1] = constant(table)
    x: f32[4] = input
    linear = aten.linear.default(x, b_cache, c_table)
    return linear
  state:
    cache: f32[1,4](-0.999, -0.687, 1.472, -1.587)
    table: f32[1](-1.828)
  examples:
    x: f32[4](-1.61, -1.431, 1.539, -0.002)
---
version: 1
name: aten.linear.default 4
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f64[3,4] requires_grad = parameter(bias)
    c_table: f64[3] = constant(table)
    x: f64[1,2,2,4] = input
    linear = aten.linear.default(x, p_bias, c_table)
    return linear
  state:
    bias: f64[3,4] requires_grad(-1.584, -0.27, -1.875, 0.587, 0.483, 0.139, -1.131, -1.246, -0.64, 0.499, 1.803, 1.399)
    table: f64[3](-1.694, -0.019, -1.73)
  examples:
    x: f64[1,2,2,4](-0.0625, -1.25, 0.6875, -0.125, 0.0625, -0.0625, 0.3125, 2.0, -1.3125, -0.1875, 0.3125, 1.3125, -1.9375, -0.4375, 0.5625, -1.5625)
