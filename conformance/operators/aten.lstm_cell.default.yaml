version: 1
name: aten.lstm_cell.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2] = input
    y: f32[8,2] = input
    result = aten.lstm_cell.default(x, [x, x], y, y)
    item0 = getitem(result, 0)
    item1 = getitem(result, 1)
    return item0, item1
