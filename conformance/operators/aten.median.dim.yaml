version: 1
name: aten.median.dim 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    result = aten.median.dim(x, 1)
    item0 = getitem(result, 0)
    item1 = getitem(result, 1)
    return item0, item1
