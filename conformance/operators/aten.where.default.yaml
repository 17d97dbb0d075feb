version: 1
name: aten.where.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[4] = input
    result = aten.where.default(x)
    item0 = getitem(result, 0)
    return item0
  examples:
    x: bool[4](True, False, True, True)
