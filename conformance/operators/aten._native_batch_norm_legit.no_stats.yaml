version: 1
name: aten._native_batch_norm_legit.no_stats 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_bias: f32[4] requires_grad = parameter(bias)
    c_table: f32[4] = constant(table)
    x: f32[2,4] = input
    _native_batch_norm_legit = aten._native_batch_norm_legit.no_stats(x, c_table, p_bias, True, 0.1, 1.0)
    getitem = getitem(_native_batch_norm_legit, 2)
    getitem_1 = getitem(_native_batch_norm_legit, 1)
    getitem_2 = getitem(_native_batch_norm_legit, 0)
    return getitem_2, getitem_1, getitem
  state:
    bias: f32[4] requires_grad(-1.875, -1.125, -0.3125, 1.4375)
    table: f32[4](0.972, -1.879, 1.904, -1.129)
  examples:
    x: f32[2,4](-0.25, -1.9375, 0.6875, -0.5, -0.25, 1.4375, -1.25, 0.4375)
---
version: 1
name: aten._native_batch_norm_legit.no_stats 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    _native_batch_norm_legit = aten._native_batch_norm_legit.no_stats(x, None, None, True, 0.1, 0.1)
    getitem = getitem(_native_batch_norm_legit, 2)
    getitem_1 = getitem(_native_batch_norm_legit, 1)
    getitem_2 = getitem(_native_batch_norm_legit, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[4,3](-1.5, -1.875, -0.75, -0.3125, 1.375, -1.125, 1.75, -0.6875, 1.3125, -1.875, -1.5, -1.3125)
---
version: 1
name: aten._native_batch_norm_legit.no_stats 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    _native_batch_norm_legit = aten._native_batch_norm_legit.no_stats(x, None, None, True, 0.1, 0.01)
    getitem = getitem(_native_batch_norm_legit, 2)
    getitem_1 = getitem(_native_batch_norm_legit, 1)
    getitem_2 = getitem(_native_batch_norm_legit, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[4,3](2, -2, -2, 1, -0.5, 0, -1.5, 1, -0.5, 1, -1, -2)
