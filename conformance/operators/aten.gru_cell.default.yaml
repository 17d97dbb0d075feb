version: 1
name: aten.gru_cell.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2] = input
    y: f32[6,2] = input
    result = aten.gru_cell.default(x, x, y, y)
    return result
