version: 1
name: aten.atleast_2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    result = aten.atleast_2d.default(x)
    return result
