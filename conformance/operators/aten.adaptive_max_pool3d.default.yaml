version: 1
name: aten.adaptive_max_pool3d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2,1] = input
    adaptive_max_pool3d = aten.adaptive_max_pool3d.default(x, [1, 1, 1])
    getitem = getitem(adaptive_max_pool3d, 1)
    getitem_1 = getitem(adaptive_max_pool3d, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,1,2,2,1](1.185, 1.737, -1.202, -0.888, 0.081, 1.651, -0.128, -0.701, 1.15, -1, -1.916, 1.743)
---
version: 1
name: aten.adaptive_max_pool3d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2,1] = input
    adaptive_max_pool3d = aten.adaptive_max_pool3d.default(x, [3, 3, 2])
    getitem = getitem(adaptive_max_pool3d, 1)
    getitem_1 = getitem(adaptive_max_pool3d, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,1,2,2,1](-0.244, -0.805, 1.886, 0.106, 1.36, -1.367, 0.917, 1.091, 0.78, 1.928, 1.99, -1.779)
---
version: 1
name: aten.adaptive_max_pool3d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[1,1,1,4,4] = input
    adaptive_max_pool3d = aten.adaptive_max_pool3d.default(x, [3, 1, 3])
    getitem = getitem(adaptive_max_pool3d, 1)
    getitem_1 = getitem(adaptive_max_pool3d, 0)
    return getitem_1, getitem
  examples:
    x: f64[1,1,1,4,4](-0.173, -0.838, 1.023, -0.355, 0.918, 1.088, -0.909, -1.422, 0.334, -1.66, 1.76, -1.284, 0.51, 0.763, 0.41, -1.29)
