version: 1
name: aten.searchsorted.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    result = aten.searchsorted.Scalar(x, 0.25)
    return result
  examples:
    x: f32[3](-1, 0.25, 1)
