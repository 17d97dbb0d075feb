version: 1
name: aten.feature_dropout.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    result = aten.feature_dropout.default(x, 0.5, False)
    return result
