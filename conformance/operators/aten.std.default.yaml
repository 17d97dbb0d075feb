version: 1
name: aten.std.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    std = aten.std.default(x)
    return std
  examples:
    x: f32[2,3,2](1.1875, 0.5, 0.875, -2, -0.75, 0.9375, -1.5, 1.75, 1.4375, 1.25, -1.125, -0.6875)
---
version: 1
name: aten.std.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    std = aten.std.default(x, False)
    return std
  examples:
    x: f32[2,3,2](-0.619, -0.346, -1.999, 0.744, -0.777, 1.889, -1.451, -1.728, -0.278, 1.176, 0.622, 0.033)
---
version: 1
name: aten.std.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[3,4] = input
    std = aten.std.default(x, False)
    return std
  examples:
    x: bf16[3,4](1.2265625, -0.29882812, 0.953125, -1.8125, 0.15527344, -1.2890625, 1.90625, -0.18945312, -0.61328125, 1, 0.43554688, -1.9609375)
