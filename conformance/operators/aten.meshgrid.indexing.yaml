version: 1
name: aten.meshgrid.indexing 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    y: f32[3] = input
    result = aten.meshgrid.indexing([x, y], indexing="xy")
    item0 = getitem(result, 0)
    item1 = getitem(result, 1)
    return item0, item1
