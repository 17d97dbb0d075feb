version: 1
name: aten.broadcast_tensors.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[4] = input
    result = aten.broadcast_tensors.default([x, y])
    item0 = getitem(result, 0)
    item1 = getitem(result, 1)
    return item0, item1
