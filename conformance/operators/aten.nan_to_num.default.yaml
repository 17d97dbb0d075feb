version: 1
name: aten.nan_to_num.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    nan_to_num = aten.nan_to_num.default(x)
    return nan_to_num
  examples:
    x: f32[3,1,4](0.116, -1.179, 0.801, -0.152, 1.98, 0.035, -0.466, 1.433, 0.64, -0.827, -0.789, -0.736)
---
version: 1
name: aten.nan_to_num.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,1,3] = input
    nan_to_num = aten.nan_to_num.default(x, 1.0)
    return nan_to_num
  examples:
    x: f32[2,2,1,3](-1.269, 0.838, -1.788, 1.563, 1.697, 1.843, -1.238, 0.843, -1.66, -0.599, -0.97, -0.869)
---
version: 1
name: aten.nan_to_num.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,4] = input
    nan_to_num = aten.nan_to_num.default(x)
    return nan_to_num
  examples:
    x: f16[3,4](-0.25, 0.1875, 0.3125, 1.5, -0.5, -0.25, -0.6875, 1.0625, -0.0625, 0.0625, -0.5625, -0.1875)
