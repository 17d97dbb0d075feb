version: 1
name: aten.native_group_norm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    b_cache: f32[4] = buffer(cache)
    x: f32[4,4,2] = input
    y: f32[4] = input
    native_group_norm = aten.native_group_norm.default(x, y, b_cache, 4, 4, 2, 1, 1.0)
    getitem = getitem(native_group_norm, 2)
    getitem_1 = getitem(native_group_norm, 1)
    getitem_2 = getitem(native_group_norm, 0)
    return getitem_2, getitem, getitem_1
  state:
    cache: f32[4](-1.5, -0.25, 0.6875, -1.625)
  examples:
    x: f32[4,4,2](0.25, 0.25, -1.6875, 1.375, -1.3125, -1.3125, -1.125, 0.75, 0.875, -1.0625, -0.4375, -0.75, 1.5, 0.125, -0.75, -1.625, 0.75, 0.6875, 1.4375, 0.6875, 0.875, -0.8125, -0.4375, -0.1875, 0.25, -0.125, 0.375, -1.8125, -0.9375, -1.5625, 0.625, 0.25)
    y: f32[4](-0.376, -0.815, 0.886, -0.965)
---
version: 1
name: aten.native_group_norm.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    native_group_norm = aten.native_group_norm.default(x, None, None, 2, 2, 3, 2, 0.1)
    getitem = getitem(native_group_norm, 2)
    getitem_1 = getitem(native_group_norm, 1)
    getitem_2 = getitem(native_group_norm, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[2,2,3](-0.352, 0.461, -1.368, 0.679, -1.504, 1.823, -1.704, 0.709, -1.756, 0.883, 0.671, -0.9)
---
version: 1
name: aten.native_group_norm.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    native_group_norm = aten.native_group_norm.default(x, None, None, 2, 2, 3, 2, 1.0)
    getitem = getitem(native_group_norm, 2)
    getitem_1 = getitem(native_group_norm, 1)
    getitem_2 = getitem(native_group_norm, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[2,2,3](0.5, 1, 1.5, -1, 2, -1, 2, -1.5, 0, -1.5, -0.5, -0.5)
