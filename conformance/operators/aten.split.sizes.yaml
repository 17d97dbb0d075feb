version: 1
name: aten.split.sizes 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.split.sizes(x, [1, 2])
    item0 = getitem(result, 0)
    item1 = getitem(result, 1)
    return item0, item1
