version: 1
name: aten.divide.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.divide.Scalar(x, 2)
    return result
