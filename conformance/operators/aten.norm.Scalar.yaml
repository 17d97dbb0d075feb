version: 1
name: aten.norm.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.norm.Scalar(x)
    return result
