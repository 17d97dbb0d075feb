version: 1
name: aten.var_mean.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    var_mean = aten.var_mean.default(x)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](-0.882, -0.403, 0.875, 1.191, 0.771, 0.829, -1.356, 1.162, -1.789, 1.012, 0.529, 0.43)
---
version: 1
name: aten.var_mean.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    var_mean = aten.var_mean.default(x, False)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](0.875, 1.375, 0.4375, 1.4375, -1.625, 0.4375, 1.875, -0.0625, -1.25, -1.3125, -0.0625, -1.625)
---
version: 1
name: aten.var_mean.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,2,2] = input
    var_mean = aten.var_mean.default(x, False)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f16[3,2,2](0.12695312, -0.48608398, -1.6933594, 0.2409668, -1.4082031, -0.13696289, 0.9667969, -0.5209961, 1.3867188, -1.9111328, 0.13696289, 1.0283203)
