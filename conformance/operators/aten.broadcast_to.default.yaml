version: 1
name: aten.broadcast_to.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    result = aten.broadcast_to.default(x, [3, 4])
    return result
