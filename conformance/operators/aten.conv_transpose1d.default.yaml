version: 1
name: aten.conv_transpose1d.default 1
system: operators
tags: [operators]
program:
  graph: |
    c_table: f32[4,2,2] = constant(table)
    x: f32[2,4,2] = input
    conv_transpose1d = aten.conv_transpose1d.default(x, c_table, None, [1], [0], [0], 1, [1])
    return conv_transpose1d
  state:
    table: f32[4,2,2](0.125, 0.068, -0.943, -0.932, 1.591, -1.883, 1.097, -0.961, 0.395, -1.69, -1.781, 0.03, -1.595, -0.832, 1.835, -0.654)
  examples:
    x: f32[2,4,2](-0.793, 1.853, -0.484, 0.915, 0.023, 0.11, -0.987, 1.39, -1.314, 0.332, -1.28, 1.023, -0.143, -0.32, -0.228, -0.128)
---
version: 1
name: aten.conv_transpose1d.default 2
system: operators
tags: [operators]
program:
  graph: |
    b_cache: f32[4,1,3] = buffer(cache)
    x: f32[1,4,4] = input
    conv_transpose1d = aten.conv_transpose1d.default(x, b_cache, None, [2], [1], [1], 4, [2])
    return conv_transpose1d
  state:
    cache: f32[4,1,3](0.058, -1.485, 1.921, -0.886, -1.35, 0.974, -0.692, -0.281, 0.753, 1.69, 0.016, -0.553)
  examples:
    x: f32[1,4,4](-2, 0.8125, -1.3125, 0.8125, -1, 1.8125, -0.4375, 0.25, -0.9375, -0.25, -1.1875, -1.6875, 1.8125, 1.5, -0.25, -0.375)
---
version: 1
name: aten.conv_transpose1d.default 3
system: operators
tags: [operators]
program:
  graph: |
    b_cache: f64[3,2,2] = buffer(cache)
    b_cache_3: f64[6] = buffer(cache_3)
    x: f64[1,3,1] = input
    conv_transpose1d = aten.conv_transpose1d.default(x, b_cache, b_cache_3, [1], [0], [0], 3, [2])
    return conv_transpose1d
  state:
    cache: f64[3,2,2](-1.883, -0.38, -0.238, -1.73, -0.835, 1.411, 1.46, 1.98, 0.417, -1.335, 0.662, -0.41)
    cache_3: f64[6](1.875, 0.583, 1.612, -0.855, -1.049, 1.892)
  examples:
    x: f64[1,3,1](-0.625, -0.1875, -0.375)
