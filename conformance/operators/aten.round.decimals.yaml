version: 1
name: aten.round.decimals 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.round.decimals(x, decimals=1)
    return result
