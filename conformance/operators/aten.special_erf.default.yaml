version: 1
name: aten.special_erf.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.special_erf.default(x)
    return result
