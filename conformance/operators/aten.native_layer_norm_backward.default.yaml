version: 1
name: aten.native_layer_norm_backward.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    z: f32[3,1] = input
    u: f32[3,1] = input
    v: f32[4] = input
    result = aten.native_layer_norm_backward.default(x, y, [4], z, u, v, v, [True, True, True])
    item0 = getitem(result, 0)
    item1 = getitem(result, 1)
    item2 = getitem(result, 2)
    return item0, item1, item2
