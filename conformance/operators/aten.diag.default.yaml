version: 1
name: aten.diag.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    result = aten.diag.default(x)
    return result
