version: 1
name: aten.not_equal.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    result = aten.not_equal.Tensor(x, y)
    return result
