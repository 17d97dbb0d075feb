version: 1
name: aten.baddbmm.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    y: f32[4,1,3] = input
    z: f32[3] = input
    baddbmm = aten.baddbmm.default(z, x, y)
    return baddbmm
  examples:
    x: f32[4,3,1](-0.0625, -1.875, 0.9375, 0.4375, 0.375, -0.75, 1.5625, 1.4375, 1.375, 0.25, 0.5625, -0.5625)
    y: f32[4,1,3](-0.5625, 0.6875, -1.4375, -1.375, -0.625, 1.125, 0.5625, -0.375, 0.6875, 1.5625, 1.125, -2)
    z: f32[3](-1.749, 1.361, -0.232)
---
version: 1
name: aten.baddbmm.default 2
system: operators
tags: [operators]
program:
  graph: |
    c_table: f32[1,3,2] = constant(table)
    x: f32[1,3,4] = input
    y: f32[1,4,2] = input
    baddbmm = aten.baddbmm.default(c_table, x, y, beta=2, alpha=-0.1)
    return baddbmm
  state:
    table: f32[1,3,2](-0.25, 0.8125, -0.375, -0.5, -1.625, 1.9375)
  examples:
    x: f32[1,3,4](-1.745, 1.903, 0.603, 1.539, 0.036, 1.73, -0.363, -1.901, -0.086, -0.08, 1.956, -1.019)
    y: f32[1,4,2](-0.6875, 1.1875, 1.375, 1.8125, 0.5625, -1.0625, 0.4375, -0.8125)
---
version: 1
name: aten.baddbmm.default 3
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[2,2,3] requires_grad = parameter(weight)
    x: f32[2,2,4] = input
    y: f32[2,4,3] = input
    baddbmm = aten.baddbmm.default(p_weight, x, y, beta=-1.0, alpha=1.6)
    return baddbmm
  state:
    weight: f32[2,2,3] requires_grad(1.5625, -1.625, -0.625, -0.3125, 1.0625, 1.4375, -1.1875, -0.75, 0.875, 1.125, -1.5625, 0.3125)
  examples:
    x: f32[2,2,4](-0.0625, -1.875, 0.6875, -0.0625, -1.1875, -1.75, 1.5, 1.9375, -1.4375, -1.75, 1.6875, 0.25, -1.375, 0.1875, -1.6875, 0.1875)
    y: f32[2,4,3](0.5625, -1.0625, -1, 0, 0.375, 1.625, -0.4375, 0.5625, 1.9375, 1.4375, 0.0625, -1.5, -1.375, 1.6875, 1.6875, 0.1875, 0.3125, 0.1875, -1, 1.5625, -1.375, -1.875, -1.625, 0)
---
version: 1
name: aten.baddbmm.default 4
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[4] requires_grad = parameter(weight)
    x: f32[4,2,3] = input
    y: f32[4,3,4] = input
    baddbmm = aten.baddbmm.default(p_weight, x, y, beta=1.0, alpha=0.0)
    return baddbmm
  state:
    weight: f32[4] requires_grad(0.872, 0.599, 0.899, -0.246)
  examples:
    x: f32[4,2,3](1.332, 1.524, 0.165, -0.862, -0.779, -0.598, -0.868, -1.38, -0.279, 0.774, 0.555, 0.314, -0.875, -0.548, 0.184, 1.543, 1.565, -0.962, -0.485, -0.028, 0.746, -0.064, -1.414, 1.419)
    y: f32[4,3,4](1.798, -0.39, -1.972, 1.357, 1.149, 0.39, -0.128, -1.036, -1.866, 1.826, 0.367, -1.015, -0.507, 0.966, 0.63, -1.184, 1.996, 1.84, 0.878, 0.191, -1.572, -0.223, 0.148, -1.654, -1.833, -1.678, 0.74, 1.931, -0.544, 0.416, -0.37, -0.266, 1.976, -1.207, 1.604, 1.018, 1.685, 1.025, -1.538, -0.284, 0.553, -0.443, -0.004, -1.928, 0.772, 1.247, -1.202, 0.925)
---
version: 1
name: aten.baddbmm.default 5
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[1,3,1] requires_grad = parameter(weight)
    x: f32[1,3,2] = input
    y: f32[1,2,1]{1,1,2} = input
    baddbmm = aten.baddbmm.default(p_weight, x, y, beta=0.5, alpha=1.0)
    return baddbmm
  state:
    weight: f32[1,3,1] requires_grad(-1.088, -0.517, 1.51)
  examples:
    x: f32[1,3,2](1.5625, 1.4375, -1.875, 1.375, 1.625, -1.4375)
    y: f32[1,2,1]{1,1,2}(-1.25, -1.375)
---
version: 1
name: aten.baddbmm.default 6
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[3,3,1] requires_grad = parameter(bias)
    x: f32[3,3,3] = input
    y: f32[3,3,1] = input
    baddbmm = aten.baddbmm.default(p_bias, x, y, alpha=2.0)
    return baddbmm
  state:
    bias: f32[3,3,1] requires_grad(-1.162, 1.359, 0.968, -1.259, -0.066, -0.342, 1.89, 0.094, 0.525)
  examples:
    x: f32[3,3,3](0.669, -1.722, 0.122, -0.55, 0.068, -1.823, -1.344, 1.481, 0.42, -1.852, 0.202, -0.205, 0.332, 0.003, -1.743, -0.923, 1.438, -0.462, 0.754, -1.29, 1.721, 0.682, -0.596, -0.412, 0.848, -1.163, 0.415)
    y: f32[3,3,1](-1.756, 1.747, 0.278, -1.304, 0.402, -1.087, 0.901, -1.6, -0.837)
---
version: 1
name: aten.baddbmm.default 7
system: operators
tags: [operators]
program:
  graph: |
    b_cache: f32[4] = buffer(cache)
    x: f32[1,3,3] = input
    y: f32[1,3,4] = input
    baddbmm = aten.baddbmm.default(b_cache, x, y, beta=0)
    return baddbmm
  state:
    cache: f32[4](-1.3125, -0.4375, 1.375, 1.125)
  examples:
    x: f32[1,3,3](-1.821, -0.174, 1.331, 0.075, -0.99, -1.341, 1.652, -1.088, -1.126)
    y: f32[1,3,4](-1.9375, 0.8125, 1.6875, 0.25, 0.1875, 1.3125, -1.25, 1.875, -0.875, -0.125, 0.5625, -1.4375)
---
version: 1
name: aten.baddbmm.default 8
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f16[4,3,1] requires_grad = parameter(bias)
    x: f16[4,3,3] = input
    y: f16[4,3,1] = input
    baddbmm = aten.baddbmm.default(p_bias, x, y)
    return baddbmm
  state:
    bias: f16[4,3,1] requires_grad(0.22094727, 0.38110352, 1.5185547, 1.1621094, 0.72314453, -0.62597656, -0.18896484, 1.3007812, -1.8632812, 0.98876953, 0.45410156, 0.16503906)
  examples:
    x: f16[4,3,3](1.0566406, -0.51904297, 1.7050781, 1.8203125, -0.6191406, 0.48706055, -1.4882812, -1.9423828, 1.2207031, -0.77490234, -0.14196777, -1.9892578, 0.6118164, -0.18200684, -0.026000977, -1.5380859, -1.0546875, -0.7089844, 0.45898438, -0.48095703, 1.5810547, -0.36010742, 0.32104492, 0.41503906, 1.7939453, 1.5253906, -0.64990234, 1.3994141, -1.671875, -1.0634766, -1.5517578, 1.9189453, 0.8769531, 1.0058594, 0.48608398, -0.3149414)
    y: f16[4,3,1](-1.3808594, -0.7998047, -1.1171875, -0.8330078, 0.9008789, 0.52685547, -1.6259766, -1.6142578, -1.8466797, 1.5302734, 0.56689453, -1.7714844)
