version: 1
name: aten.searchsorted.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    y: f32[3,4] = input
    result = aten.searchsorted.Tensor(x, y, right=True)
    return result
  examples:
    x: f32[3](-1, 0.25, 1)
