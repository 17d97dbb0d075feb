version: 1
name: aten.movedim.intlist 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    result = aten.movedim.intlist(x, [0, 1], [2, 3])
    return result
