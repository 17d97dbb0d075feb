version: 1
name: aten.cummax.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.cummax.default(x, 1)
    item0 = getitem(result, 0)
    item1 = getitem(result, 1)
    return item0, item1
