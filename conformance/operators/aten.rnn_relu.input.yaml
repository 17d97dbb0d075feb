version: 1
name: aten.rnn_relu.input 1
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[3,3] requires_grad = parameter(bias)
    x: f32[2,1,4] = input
    y: f32[3,4] = input
    z: f32[1,1,3] = input
    rnn_relu = aten.rnn_relu.input(x, z, [y, p_bias], False, 1, 0.0, False, False, False)
    getitem = getitem(rnn_relu, 1)
    getitem_1 = getitem(rnn_relu, 0)
    return getitem_1, getitem
  state:
    bias: f32[3,3] requires_grad(1.272, 0.793, -1.793, 1.852, -1.631, 1.989, 0.543, 0.564, -0.236)
  examples:
    x: f32[2,1,4](-0.385, 1.924, 1.654, -0.439, -1.267, -1.696, 1.172, -0.808)
    y: f32[3,4](1.966, -1.919, -0.239, 0.169, -1.577, -0.618, -1.918, 0.746, -0.742, 1.406, 0.513, 0.207)
    z: f32[1,1,3](-0.4375, 1.25, -1.4375)
---
version: 1
name: aten.rnn_relu.input 2
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[4,3] requires_grad = parameter(weight)
    p_bias: f32[4,8] requires_grad = parameter(bias)
    p_weight_11: f32[4,4] requires_grad = parameter(weight_11)
    p_weight_12: f32[4] requires_grad = parameter(weight_12)
    p_bias_13: f32[4] requires_grad = parameter(bias_13)
    p_weight_14: f32[4,8] requires_grad = parameter(weight_14)
    p_weight_16: f32[4] requires_grad = parameter(weight_16)
    p_weight_17: f32[4] requires_grad = parameter(weight_17)
    b_cache: f32[4] = buffer(cache)
    b_cache_5: f32[4] = buffer(cache_5)
    b_cache_7: f32[4,4] = buffer(cache_7)
    b_total: f32[4] = buffer(total)
    b_total_9: f32[4] = buffer(total_9)
    c_table: f32[4,4] = constant(table)
    c_table_6: f32[4,3] = constant(table_6)
    c_table_15: f32[4,4] = constant(table_15)
    x: f32[2,1,3] = input
    y: f32[4,2,4] = input
    rnn_relu = aten.rnn_relu.input(x, y, [p_weight, c_table, b_cache, b_cache_5, c_table_6, b_cache_7, b_total, b_total_9, p_bias, p_weight_11, p_weight_12, p_bias_13, p_weight_14, c_table_15, p_weight_16, p_weight_17], True, 2, 0.0, False, True, True)
    getitem = getitem(rnn_relu, 1)
    getitem_1 = getitem(rnn_relu, 0)
    return getitem_1, getitem
  state:
    weight: f32[4,3] requires_grad(1.85, -0.371, -1.048, -0.835, 1.078, -1.135, 0.558, 0.992, -0.432, 0.845, 0.868, 1.666)
    bias: f32[4,8] requires_grad(-0.918, -1.623, -1.048, -0.96, 0.4, 0.29, 0.535, -1.46, 1.674, -1.449, 0.995, -1.396, 1.936, -0.615, 0.611, -0.339, 0.005, -1.767, -1.032, 1.215, 1.905, -1.021, -0.715, -0.916, -0.129, 0.584, -1.486, 0.054, -0.333, 0.019, -0.955, -0.336)
    weight_11: f32[4,4] requires_grad(-0.6875, -1.9375, 0.375, -0.0625, -1.5, -1.875, 1.3125, 0.375, -1.625, 1.6875, 1.375, 0.5625, 1.375, 0.5625, -0.375, 1.375)
    weight_12: f32[4] requires_grad(-1.448, -0.308, 1.693, 0.709)
    bias_13: f32[4] requires_grad(-1.172, -1.653, -1.567, -0.368)
    weight_14: f32[4,8] requires_grad(-0.0625, 0.875, 0, -1.9375, 1.8125, 0.0625, 1.125, 1.1875, -1.5, -1.125, 1.4375, -1.25, 1.25, -0.125, -2, 0.3125, 0.125, -0.625, -1, 1.6875, -0.4375, 0.5625, 0.9375, 0.4375, 1.625, -1, -0.4375, 0.9375, -0.4375, 0.125, 2, 0.25)
    weight_16: f32[4] requires_grad(-1.364, 0.939, -1.906, -1.192)
    weight_17: f32[4] requires_grad(-0.08, 0.177, -1.697, 1.671)
    cache: f32[4](-0.199, 0.739, -1.973, -1.081)
    cache_5: f32[4](-1.165, -0.247, -0.057, 1.309)
    cache_7: f32[4,4](1.771, -1.628, 1.488, -0.237, 0.04, -1.972, -1.924, -1.867, -0.083, 0.681, 1.962, -1.624, 1.646, -0.536, -0.307, -1.51)
    total: f32[4](0.586, 0.094, 1.278, 1.215)
    total_9: f32[4](1.0625, 0.1875, 2, 1.375)
    table: f32[4,4](1.5, 1.8125, -0.4375, 0.75, 1.6875, 1.1875, -0.25, 0.4375, 0.0625, -1.8125, -1.3125, 0.4375, -0.4375, 0.5625, -1.5625, 2)
    table_6: f32[4,3](1.109, -0.805, -0.502, 0.688, 1.452, -1.573, 0.169, 0.333, -0.479, -1.25, -1.643, 1.736)
    table_15: f32[4,4](1.966, -0.582, 0.268, -1.344, 1.32, -0.354, 0.118, 0.234, -0.465, 1.985, -0.83, -1.562, 1.917, -1.687, 1.015, -0.319)
  examples:
    x: f32[2,1,3](-1.875, 0.8125, -1.75, -1.9375, -1, 1.75)
    y: f32[4,2,4](-1.6875, 1.8125, 2, -1.125, -1.8125, 0.1875, -1.125, -0.1875, -0.75, 1.3125, -1.25, 0.0625, 0.625, 0.5625, -0.4375, -0.375, 0.3125, 0.625, -1.625, -0.125, 1.3125, 1.3125, -1.6875, 1.875, 0, 1.1875, -0.1875, -1.8125, -1.4375, 1.6875, -1.4375, -1.5625)
---
version: 1
name: aten.rnn_relu.input 3
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[3,3] requires_grad = parameter(weight)
    b_cache: f32[3,3] = buffer(cache)
    x: f32[2,4,3] = input
    y: f32[1,4,3]{3,3,1} = input
    rnn_relu = aten.rnn_relu.input(x, y, [b_cache, p_weight], False, 1, 0.0, False, False, False)
    getitem = getitem(rnn_relu, 1)
    getitem_1 = getitem(rnn_relu, 0)
    return getitem_1, getitem
  state:
    weight: f32[3,3] requires_grad(1)
    cache: f32[3,3](-0.5, -1.5, 0, 2, 1, 0, 1.5, 1, -2)
  examples:
    x: f32[2,4,3](0, 0.5, 1.5, -1.5, -1, 2, 0.5, 0, 1.5, -0.5, -0.5, -1, 2, -1, 0.5, -1.5, -1, 0, 0, 2, 0.5, 1, -1.5, 0.5)
    y: f32[1,4,3]{3,3,1}(-2, -1.5, 0, 1.5, -2, -1, -1.5, -1, -1, -1.5, -1, 2)
