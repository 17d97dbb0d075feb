version: 1
name: aten.linalg_matmul.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[4,3] = input
    result = aten.linalg_matmul.default(x, y)
    return result
