version: 1
name: aten.cumsum.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    cumsum = aten.cumsum.default(x, 0)
    return cumsum
  examples:
    x: f32[3,4](-0.062, -1.376, -1.041, 1.008, -0.871, -1.039, 1.295, 1.865, -1.07, -0.9, -1.936, -1.83)
---
version: 1
name: aten.cumsum.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    cumsum = aten.cumsum.default(x, -1, dtype=f64)
    return cumsum
  examples:
    x: f32[2,2,3](-1.347, -0.814, -0.694, -1.664, -1.013, 0.055, -1.49, 0.291, -0.388, 0.578, 1.1, 1.087)
---
version: 1
name: aten.cumsum.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,4] = input
    cumsum = aten.cumsum.default(x, 2, dtype=f32)
    return cumsum
  examples:
    x: f32[2,1,4](0.603, -0.17, 1.236, 1.27, -0.808, 0.945, -1.122, -1.297)
---
version: 1
name: aten.cumsum.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    cumsum = aten.cumsum.default(x, 0, dtype=f64)
    return cumsum
  examples:
    x: f32[](-0.875)
