version: 1
name: aten.native_layer_norm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,1] = input
    y: f32[1] = input
    z: f32[1] = input
    native_layer_norm = aten.native_layer_norm.default(x, [1], y, z, 1.0)
    getitem = getitem(native_layer_norm, 2)
    getitem_1 = getitem(native_layer_norm, 1)
    getitem_2 = getitem(native_layer_norm, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[1,1,1](-1.3125)
    y: f32[1](-1.0625)
    z: f32[1](0.466)
---
version: 1
name: aten.native_layer_norm.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    native_layer_norm = aten.native_layer_norm.default(x, [4, 3], None, None, 0.1)
    getitem = getitem(native_layer_norm, 2)
    getitem_1 = getitem(native_layer_norm, 1)
    getitem_2 = getitem(native_layer_norm, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[4,3](-0.1875, 0.375, 0.5625, 1.25, 0.6875, -1.0625, 0.75, -1.4375, -0.4375, 0.3125, 1, 1)
---
version: 1
name: aten.native_layer_norm.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[4,3] requires_grad = parameter(weight)
    p_bias: f32[4,3] requires_grad = parameter(bias)
    x: f32[1,2,4,3]{24,1,6,2} = input
    native_layer_norm = aten.native_layer_norm.default(x, [4, 3], p_weight, p_bias, 0.01)
    getitem = getitem(native_layer_norm, 2)
    getitem_1 = getitem(native_layer_norm, 1)
    getitem_2 = getitem(native_layer_norm, 0)
    return getitem_2, getitem_1, getitem
  state:
    weight: f32[4,3] requires_grad(-1.3125, -1.5625, -0.125, 0.75, -1.375, -0.0625, 1.375, 0.3125, 1.25, -1.875, 0.375, -1.9375)
    bias: f32[4,3] requires_grad(-1.3125, -0.8125, -0.4375, 1.375, 0.1875, -0.125, 1.9375, 1.25, 0.375, 1.5625, -1.625, 0)
  examples:
    x: f32[1,2,4,3]{24,1,6,2}(-0.9375, -1.25, -0.1875, 0.5625, -1, 1.875, 1.875, 0.1875, 1.5, 0.375, -1.1875, 0.625, -0.25, 0.5625, -0.4375, 1.875, 0.875, -1.9375, -0.0625, -1.5625, -0.6875, 0.6875, -1.5625, 0.0625)
