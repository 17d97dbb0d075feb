version: 1
name: aten.greater.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.greater.Scalar(x, 0)
    return result
