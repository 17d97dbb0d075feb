version: 1
name: aten.norm.ScalarOpt_dim 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.norm.ScalarOpt_dim(x, 1, [1], True)
    return result
