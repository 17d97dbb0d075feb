version: 1
name: aten.special_expit.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.special_expit.default(x)
    return result
