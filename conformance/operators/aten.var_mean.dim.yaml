version: 1
name: aten.var_mean.dim 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    var_mean = aten.var_mean.dim(x, None)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,3,2](-0.879, 1.667, -0.432, -0.807, -0.292, -0.736, -1.938, -1.271, -1.132, -0.027, -1.296, -0.605)
---
version: 1
name: aten.var_mean.dim 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,2] = input
    var_mean = aten.var_mean.dim(x, [-2, 1], False, True)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,2](1.591, 0.985, 0.226, 0.955, 1.125, 0.334, 1.644, -0.473)
---
version: 1
name: aten.var_mean.dim 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,3] = input
    var_mean = aten.var_mean.dim(x, [0, -2, 2], True, True)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3,3](-1.3125, 0.625, -0.5, 1.625, 0.3125, 1.6875, 1.6875, 1, 1.0625, -0.6875, -0.9375, -0.8125, -1.375, 1.375, 1.9375, -1.875, 0.625, -1.9375, 1.5625, -0.1875, -0.6875, 1, -0.5, -0.1875, -1.6875, 0.8125, 0.625, 1, 2, -1.8125, -1.125, -0.3125, 0.1875, 0.4375, -0.125, -1.5625)
---
version: 1
name: aten.var_mean.dim 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,2,2]{8,1,4,2} = input
    var_mean = aten.var_mean.dim(x, [-4, -3, -2, -1])
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,2,2,2]{8,1,4,2}(0.583, 1.27, -1.518, -1.821, -0.283, -1.14, 0.923, -1.936, 0.469, -0.962, -1.09, 0.952, 0.575, -1.623, -0.335, -1.331)
