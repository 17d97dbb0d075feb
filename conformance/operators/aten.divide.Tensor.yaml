version: 1
name: aten.divide.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    result = aten.divide.Tensor(x, y)
    return result
