version: 1
name: aten._native_batch_norm_legit_no_training.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[4] requires_grad = parameter(weight)
    c_table: f32[4] = constant(table)
    c_table_4: f32[4] = constant(table_4)
    x: f32[3,4] = input
    y: f32[4] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, p_weight, c_table, c_table_4, y, 0.1, 0.001)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    weight: f32[4] requires_grad(1.5, -1.375, 1.875, -1.3125)
    table: f32[4](-1.75, 0.6875, -0.5625, -0.5625)
    table_4: f32[4](1.816, 0.027, -1.387, 1.447)
  examples:
    x: f32[3,4](-0.13, 1.489, 1.948, -1.013, -1.637, -1.062, 1.752, 1.104, -0.441, 1.043, -0.823, -0.267)
    y: f32[4](1.482, 1.915, 0.4, 1.842)
---
version: 1
name: aten._native_batch_norm_legit_no_training.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[4] = parameter(weight)
    b_total: f32[4] = buffer(total)
    x: f32[4,4] = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, None, None, p_weight, b_total, 0.1, 0.001)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    weight: f32[4](-1.4375, 1.3125, 1.75, -0.5)
    total: f32[4](0.75, 0.625, 0.625, 0.8125)
  examples:
    x: f32[4,4](0.125, -1.3125, -1.6875, 1.5625, 0.9375, 1.625, 0.8125, -1.75, -0.375, 0.9375, 0.25, 1.75, -1.5, -1.5625, 0.8125, -0.5)
---
version: 1
name: aten._native_batch_norm_legit_no_training.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[4] = parameter(weight)
    b_cache: f32[4] = buffer(cache)
    b_cache_4: f32[4] = buffer(cache_4)
    c_table: f32[4] = constant(table)
    x: f32[4,4,3,1]{12,1,4,4} = input
    _native_batch_norm_legit_no_training = aten._native_batch_norm_legit_no_training.default(x, c_table, b_cache, b_cache_4, p_weight, 0.1, 1e-05)
    getitem = getitem(_native_batch_norm_legit_no_training, 0)
    return getitem
  state:
    weight: f32[4](1.75, 1.5, 1.375, 2.125)
    cache: f32[4](0.697, -1.571, -1.68, 1.728)
    cache_4: f32[4](1.95, 1.499, -0.729, 0.75)
    table: f32[4](-1.875, 1.75, 1.5625, -0.25)
  examples:
    x: f32[4,4,3,1]{12,1,4,4}(0.486, 0.852, -1.411, 1.196, -1.887, 1.438, -1.004, -0.978, 1.598, 1.803, 0.998, -1.111, -0.786, -0.827, -1.609, 0.709, 0.559, -0.989, 0.402, 0.701, 1.035, -0.064, -0.953, 0.946, 0.19, -0.001, 1.52, -1.248, -1.359, 0.41, 1.798, 1.85, 1.804, 1.814, -1.774, -1.248, 0.53, -0.427, -0.089, 0.932, 1.843, -0.362, -0.396, -0.229, 1.192, -0.6, -1.267, -1.589)
