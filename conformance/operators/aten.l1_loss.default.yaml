version: 1
name: aten.l1_loss.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    result = aten.l1_loss.default(x, y, 2)
    return result
