version: 1
name: aten.not_equal.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    result = aten.not_equal.Scalar(x, 0)
    return result
  examples:
    x: f32[4](-0.75, 0, 0.25, 0.5)
