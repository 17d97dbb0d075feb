version: 1
name: aten.numpy_T.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.numpy_T.default(x)
    return result
