version: 1
name: aten.rnn_tanh.input 1
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[4,3] requires_grad = parameter(bias)
    p_bias_3: f32[4,4] requires_grad = parameter(bias_3)
    p_bias_5: f32[4,4] requires_grad = parameter(bias_5)
    b_total: f32[4,3] = buffer(total)
    x: f32[1,3,3] = input
    y: f32[2,3,4] = input
    rnn_tanh = aten.rnn_tanh.input(x, y, [p_bias, p_bias_3, b_total, p_bias_5], False, 1, 0.0, False, True, False)
    getitem = getitem(rnn_tanh, 1)
    getitem_1 = getitem(rnn_tanh, 0)
    return getitem_1, getitem
  state:
    bias: f32[4,3] requires_grad(0.625, 1.0625, 1.625, -0.75, 0.75, -1.8125, -0.25, 0.8125, 0.25, -0.5625, 1.8125, 1.4375)
    bias_3: f32[4,4] requires_grad(-1.37, 1.573, 1.876, 0.523, -0.445, 1.369, -1.204, 1.738, 1.953, 0.389, -1.83, -0.729, -2, 0.552, 1.218, 0.15)
    bias_5: f32[4,4] requires_grad(0.692, -0.102, -1.507, -1.976, -0.768, -1.191, 0.012, 0.031, -0.701, -1.877, -1.439, -1.713, 0.643, -1.569, -0.336, 0.275)
    total: f32[4,3](1, -0.25, 1.4375, 0.0625, 0.6875, -0.5, 0.625, -1.1875, -0.125, 0.875, 1.1875, 1.9375)
  examples:
    x: f32[1,3,3](-1.018, -1.137, -1.046, 1.516, -0.477, -1.439, -0.249, -1.281, -0.079)
    y: f32[2,3,4](0.9375, 0.5, -0.6875, -0.375, 1.5625, 0.625, -0.9375, 1.6875, -1.625, 0.3125, 1.0625, -1.375, -1.25, 0.3125, 1.3125, -1.75, -1.5625, 0.8125, 0.3125, 1.6875, -0.1875, -0.9375, 0.25, -1.25)
---
version: 1
name: aten.rnn_tanh.input 2
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[1,4] requires_grad = parameter(bias)
    p_bias_3: f32[1,1] requires_grad = parameter(bias_3)
    p_weight: f32[1] requires_grad = parameter(weight)
    p_bias_5: f32[1] requires_grad = parameter(bias_5)
    p_bias_6: f32[1,4]{1,1} requires_grad = parameter(bias_6)
    p_bias_7: f32[1,1] requires_grad = parameter(bias_7)
    p_bias_10: f32[1,2] requires_grad = parameter(bias_10)
    p_weight_12: f32[1] requires_grad = parameter(weight_12)
    p_weight_13: f32[1] requires_grad = parameter(weight_13)
    p_bias_15: f32[1,1] requires_grad = parameter(bias_15)
    p_weight_16: f32[1] requires_grad = parameter(weight_16)
    b_total: f32[1] = buffer(total)
    b_cache: f32[1,2] = buffer(cache)
    c_table: f32[1] = constant(table)
    c_table_11: f32[1,1] = constant(table_11)
    c_table_17: f32[1] = constant(table_17)
    x: f32[4,3,4] = input
    y: f32[4,4,1] = input
    rnn_tanh = aten.rnn_tanh.input(x, y, [p_bias, p_bias_3, p_weight, p_bias_5, p_bias_6, p_bias_7, c_table, b_total, p_bias_10, c_table_11, p_weight_12, p_weight_13, b_cache, p_bias_15, p_weight_16, c_table_17], True, 2, 0.0, False, True, True)
    getitem = getitem(rnn_tanh, 1)
    getitem_1 = getitem(rnn_tanh, 0)
    return getitem_1, getitem
  state:
    bias: f32[1,4] requires_grad(-1.8125, -1.3125, 1.0625, -1.6875)
    bias_3: f32[1,1] requires_grad(1.574)
    weight: f32[1] requires_grad(-0.75)
    bias_5: f32[1] requires_grad(1.79)
    bias_6: f32[1,4]{1,1} requires_grad(1.14, -0.486, 0.083, -0.056)
    bias_7: f32[1,1] requires_grad(0.9375)
    bias_10: f32[1,2] requires_grad(-1.884, -1.822)
    weight_12: f32[1] requires_grad(1.5625)
    weight_13: f32[1] requires_grad(0.625)
    bias_15: f32[1,1] requires_grad(0.417)
    weight_16: f32[1] requires_grad(-0.25)
    total: f32[1](-1.179)
    cache: f32[1,2](-0.118, 0.259)
    table: f32[1](-1.935)
    table_11: f32[1,1](0.516)
    table_17: f32[1](0.875)
  examples:
    x: f32[4,3,4](1.265, -1.204, -0.707, 1.134, 1.531, 1.459, 1.024, -0.011, -0.154, 1.498, 0.248, 1.855, -0.63, 0.7, -1.951, 0.04, -1.362, 1.335, -0.523, 0.539, 0.807, -1.694, -1.199, -0.052, 0.308, 0.071, 1.348, 1.09, -0.678, 0.825, -1.994, -0.534, 0.785, -1.09, -1.796, 0.73, 0.681, 1.066, -0.325, 1.09, 1.709, -1.27, 0.585, 0.683, 0.394, -0.619, -1.96, -0.041)
    y: f32[4,4,1](-1.292, -1.975, -0.631, 1.281, 0.962, 1.178, 0.995, -1.819, -1.908, -0.225, -1.741, 0.272, 1.696, -1.018, 0.621, 0.026)
---
version: 1
name: aten.rnn_tanh.input 3
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[4,3] requires_grad = parameter(weight)
    p_bias: f32[4,4] requires_grad = parameter(bias)
    p_bias_4: f32[4,4] requires_grad = parameter(bias_4)
    c_table: f32[4,4] = constant(table)
    x: f32[4,3,3] = input
    y: f32[2,4,4] = input
    rnn_tanh = aten.rnn_tanh.input(x, y, [p_weight, p_bias, p_bias_4, c_table], False, 2, 0.0, False, False, True)
    getitem = getitem(rnn_tanh, 1)
    getitem_1 = getitem(rnn_tanh, 0)
    return getitem_1, getitem
  state:
    weight: f32[4,3] requires_grad(112, 84, -112, -28, 84, -56, 28, 0, 28, -84, -84, 56)
    bias: f32[4,4] requires_grad(1, -0.5, 0, -2, 2, -1, 1, 0.5, 2, 0, -0.5, -2, 1.5, 0.5, 0, -1)
    bias_4: f32[4,4] requires_grad(56, -112, 0, -84, 56, -28, -28, -28, 84, -56, 84, 0, -28, 0, 84, 0)
    table: f32[4,4](0)
  examples:
    x: f32[4,3,3](1)
    y: f32[2,4,4](0)
