version: 1
name: aten.subtract.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    result = aten.subtract.Tensor(x, y)
    return result
