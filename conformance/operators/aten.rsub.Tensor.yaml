version: 1
name: aten.rsub.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    result = aten.rsub.Tensor(x, y, alpha=2)
    return result
