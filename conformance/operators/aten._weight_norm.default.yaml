version: 1
name: aten._weight_norm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,1] = input
    result = aten._weight_norm.default(x, y)
    return result
