version: 1
name: aten.std_mean.dim 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    std_mean = aten.std_mean.dim(x, None)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](-1.993, 1.799, -0.125, -1.771, 0.875, 1.088, 0.055, -0.143, -1.041, -0.812, 1.739, 0.349)
---
version: 1
name: aten.std_mean.dim 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,4] = input
    std_mean = aten.std_mean.dim(x, [0, -2, 2], False)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,3,4](0.949, -0.474, -1.377, -1.018, 1.612, 0.191, -0.675, 0.398, -0.647, 0.989, -1.443, -1.218, -0.535, -1.423, -1.775, -0.211, -1.887, 1.178, -0.73, 0.989, 1.825, -0.069, 0.616, -0.206)
---
version: 1
name: aten.std_mean.dim 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    std_mean = aten.std_mean.dim(x, [1], True, True)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](2, 1, -1.1875, -1.125, 0.4375, -1.625, -1.5625, 1.875, 1.6875, -0.9375, -1, -0.875)
---
version: 1
name: aten.std_mean.dim 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    std_mean = aten.std_mean.dim(x, [-1])
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](-1, 0.5, -1.5, -0.5, -2, 1.5, 1.5, -0.5, 0, 0.5, 2, 1.5)
