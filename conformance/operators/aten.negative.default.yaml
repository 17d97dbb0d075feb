version: 1
name: aten.negative.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.negative.default(x)
    return result
