version: 1
name: aten.scaled_dot_product_attention.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3] = input
    y: f32[1,4,3] = input
    z: f32[1,4,3] = input
    scaled_dot_product_attention = aten.scaled_dot_product_attention.default(x, y, z)
    return scaled_dot_product_attention
  examples:
    x: f32[1,4,3](0.17, 0.955, -0.995, -1.449, 1.065, -1.326, -0.329, -1.089, -0.163, -0.889, 0.63, -0.743)
    y: f32[1,4,3](1.75, 0.9375, 0.5, -1.8125, 0.0625, -0.4375, 0.625, -1.4375, -0.375, 1.5625, 1.6875, 1.5)
    z: f32[1,4,3](-0.8125, -0.9375, 1.875, -1.875, -0.4375, -0.9375, 1.1875, 1.375, -0.8125, -1.5, -1.0625, -1.6875)
---
version: 1
name: aten.scaled_dot_product_attention.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,2,3] = input
    y: f32[1,4,3,3] = input
    z: f32[1,4,3,3] = input
    scaled_dot_product_attention = aten.scaled_dot_product_attention.default(x, y, z, None, 0.0, True, scale=1.0)
    return scaled_dot_product_attention
  examples:
    x: f32[1,4,2,3](0.18, -0.344, -1.616, 1.361, 1.736, 0.682, -0.941, -0.523, 1.319, 0.586, -1.818, 1.817, -0.121, -1.419, 1.079, -1.558, 0.056, 1.295, 0.357, -1.573, -0.13, 1.474, 1.166, 1.001)
    y: f32[1,4,3,3](-0.3125, 0.4375, -0.1875, 1.4375, -1.3125, -0.75, 0.4375, -1.25, -0.4375, -0.9375, 0.1875, -1.75, -1.625, -0.4375, -0.5, -0.9375, 1, 1.6875, 1.875, -1.25, -1.875, 1.3125, 1.375, -0.5625, 0.5, 1.3125, 0, -1.5, -1.5625, -0.375, 0.1875, -0.125, -0.875, -0.5, 1.0625, -1.4375)
    z: f32[1,4,3,3](-1.5, 1.5625, 0.1875, -1.375, 0.6875, -0.125, 0.75, -1.75, -1.375, -0.1875, -0.0625, -0.8125, -0.9375, 0.0625, -0.375, -0.625, -0.125, 1.5, 1.5625, 0.4375, 1, -1.0625, -1.375, 0.8125, -1.0625, -0.375, -1.0625, 1.4375, 0.25, 0.0625, -0.6875, -0.5, -1.75, 0.5625, 1.125, 1.9375)
---
version: 1
name: aten.scaled_dot_product_attention.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    y: f32[4,3,1] = input
    z: f32[4,3,1] = input
    scaled_dot_product_attention = aten.scaled_dot_product_attention.default(x, y, z, None, 0.0, True, scale=0.25)
    return scaled_dot_product_attention
  examples:
    x: f32[4,3,1](-0.375, -1.5625, 0.875, 0.3125, 1.4375, -0.25, -0.375, -1.5, -1.5, 1.4375, -0.3125, 0.5)
    y: f32[4,3,1](2, 0.875, 0.75, -1.6875, 0.375, 1.8125, -0.8125, -1.4375, -0.6875, 0.3125, 0.5625, -1.5)
    z: f32[4,3,1](1.21, 0.518, -1.19, 1.63, -0.783, -1.777, -0.528, -0.791, -0.301, -0.98, 0.463, 0.957)
---
version: 1
name: aten.scaled_dot_product_attention.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2,1] = input
    y: f32[2,3,2,1] = input
    z: f32[2,3,2,1] = input
    x_1: bool[2,2] = input
    scaled_dot_product_attention = aten.scaled_dot_product_attention.default(x, y, z, x_1, scale=0.25)
    return scaled_dot_product_attention
  examples:
    x: f32[2,3,2,1](-0.46, 0.969, -0.807, -1.144, -1.129, -1.737, 1.143, 1.057, -1.322, -0.408, 1.517, 0.554)
    x_1: bool[2,2](1, 1, 0, 0)
    y: f32[2,3,2,1](-1.9375, 0.0625, -1.875, 1.875, -0.1875, -0.5, 0.875, 1.4375, 0.125, 1.1875, 0.5, 2)
    z: f32[2,3,2,1](-0.6875, -0.1875, 1.25, 0.25, 0.75, 1.1875, -1.8125, -1.3125, -1.625, 0.0625, -1.0625, -1.25)
