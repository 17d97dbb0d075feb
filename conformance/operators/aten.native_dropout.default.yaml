version: 1
name: aten.native_dropout.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1] = input
    native_dropout = aten.native_dropout.default(x, 0.1, True)
    getitem = getitem(native_dropout, 1)
    getitem_1 = getitem(native_dropout, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,1,4,1](-1.835, -1.355, 0.706, -0.998, 1.435, 1.36, 1.704, 1.518, 0.33, 0.999, 0.859, -0.263)
---
version: 1
name: aten.native_dropout.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    native_dropout = aten.native_dropout.default(x, 0.5, False)
    getitem = getitem(native_dropout, 1)
    getitem_1 = getitem(native_dropout, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](0.125, -1.25, -0.6875, 0.5625, -1.125, -1.3125, -0.125, 0.8125, -0.5625, 0.9375, 0.375, -1.1875)
---
version: 1
name: aten.native_dropout.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[4,3] = input
    native_dropout = aten.native_dropout.default(x, 0.5, True)
    getitem = getitem(native_dropout, 1)
    getitem_1 = getitem(native_dropout, 0)
    return getitem_1, getitem
  examples:
    x: bf16[4,3](-1.5625, -0.40039062, 0.017944336, -0.40429688, 0.640625, -0.27929688, 1.3671875, -1.03125, -1.9375, 0.50390625, -0.23242188, 0.6328125)
