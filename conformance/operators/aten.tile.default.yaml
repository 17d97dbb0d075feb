version: 1
name: aten.tile.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.tile.default(x, [2, 1])
    return result
