version: 1
name: aten.less.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.less.Scalar(x, 0)
    return result
