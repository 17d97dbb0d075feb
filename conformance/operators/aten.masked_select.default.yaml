version: 1
name: aten.masked_select.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    y: bool[4] = input
    result = aten.masked_select.default(x, y)
    return result
  examples:
    y: bool[4](True, False, True, True)
