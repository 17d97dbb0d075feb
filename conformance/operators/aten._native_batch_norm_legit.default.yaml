version: 1
name: aten._native_batch_norm_legit.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    y: f32[2] = input
    z: f32[2] = input
    result = aten._native_batch_norm_legit.default(x, None, None, y, z, False, 0.1, 1e-05)
    item0 = getitem(result, 0)
    return item0
  examples:
    z: f32[2](0.25, 0.75)
