version: 1
name: aten.batch_norm.default 1
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[4] requires_grad = parameter(weight)
    p_bias: f32[4] = parameter(bias)
    b_total: f32[4] = buffer(total)
    x: f32[2,4] = input
    y: f32[4] = input
    batch_norm = aten.batch_norm.default(x, p_weight, b_total, y, p_bias, False, 0.1, 1e-05, False)
    return batch_norm
  state:
    weight: f32[4] requires_grad(2, -0.4375, -0.75, -0.375)
    bias: f32[4](0.625, 1.8125, 0.25, 0.6875)
    total: f32[4](1.375, -1.5, -1.5625, 1.8125)
  examples:
    x: f32[2,4](0.019, 0.426, 0.559, -1.079, -1.791, 1.276, -1.104, -1.104)
    y: f32[4](1.375, -1.75, -0.6875, 0.25)
---
version: 1
name: aten.batch_norm.default 2
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[4] = parameter(bias)
    x: f32[2,4,3] = input
    y: f32[4] = input
    batch_norm = aten.batch_norm.default(x, None, None, p_bias, y, False, 0.1, 1e-05, False)
    return batch_norm
  state:
    bias: f32[4](0.9375, -1.6875, -0.1875, 1.4375)
  examples:
    x: f32[2,4,3](0.9375, 1.4375, -1.75, -0.3125, 0, -1.5625, 0.6875, 0.25, 0.5625, -0.5, -0.4375, -1.1875, 0.6875, 0.625, -1.3125, -1.625, -0.5625, -0.3125, 0.6875, 1, 1.3125, 1.625, -0.6875, 1.375)
    y: f32[4](1.25, 0.375, 0.5625, 0.4375)
---
version: 1
name: aten.batch_norm.default 3
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f64[4] requires_grad = parameter(bias)
    p_bias_4: f64[4] = parameter(bias_4)
    b_cache: f64[4] = buffer(cache)
    x: f64[2,4] = input
    batch_norm = aten.batch_norm.default(x, p_bias, None, b_cache, p_bias_4, False, 0.1, 0.001, False)
    return batch_norm
  state:
    bias: f64[4] requires_grad(-1.254, -1.971, -0.803, 1.94)
    bias_4: f64[4](0.6875, 1.125, 1.0, 0.5625)
    cache: f64[4](1.35, -0.02, -0.117, 1.412)
  examples:
    x: f64[2,4](-1.875, -0.5625, 0.0, -1.75, 1.1875, 0.375, 1.5625, 1.0)
