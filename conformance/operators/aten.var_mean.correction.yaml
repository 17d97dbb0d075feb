version: 1
name: aten.var_mean.correction 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3,2] = input
    var_mean = aten.var_mean.correction(x, None, correction=None)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,2,3,2](0.77, 0.95, 1.189, -1.523, 0.967, 1.883, 0.175, 0.525, 0.804, -1.75, -1.532, -1.54, 0.32, 1.442, 0.414, 1.278, -0.911, -0.582, -1.427, -0.539, 1.812, 0.571, 1.568, 1.31)
---
version: 1
name: aten.var_mean.correction 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,2] = input
    var_mean = aten.var_mean.correction(x, [2, 0, -2], correction=1, keepdim=True)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3,2](0.875, 0.8125, -1.875, -1.875, -0.0625, -1.4375, -1.125, -1.5625, 1.75, -0.5, 1.8125, -1.8125, -1.9375, 1.5, -1.0625, 0.125, 1.125, 1.0625, -1.125, -0.5, -1.875, -1.4375, -1.4375, -0.125)
---
version: 1
name: aten.var_mean.correction 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    var_mean = aten.var_mean.correction(x, [1], correction=0)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](0.87, -1.761, -1.491, -0.608, 0.246, -1.31, 0.803, 0.402, -0.225, 0.868, 1.173, 0.749)
---
version: 1
name: aten.var_mean.correction 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    var_mean = aten.var_mean.correction(x, [1], correction=0.5, keepdim=True)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,3](-1.715, -1.223, -1.991, -0.372, 1.726, -0.944, -0.087, -1.414, 0.042)
---
version: 1
name: aten.var_mean.correction 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[3,4] = input
    var_mean = aten.var_mean.correction(x, [1], correction=1)
    getitem = getitem(var_mean, 1)
    getitem_1 = getitem(var_mean, 0)
    return getitem_1, getitem
  examples:
    x: f16[3,4](0.52490234, 0.32299805, 0.63720703, -0.88623047, -1.4443359, -1.3076172, -0.7548828, 0.76904297, -1.8242188, 1.1083984, -0.049987793, 1.8984375)
