version: 1
name: aten.subtract.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.subtract.Scalar(x, 2)
    return result
