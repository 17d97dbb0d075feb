version: 1
name: aten.atleast_1d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    result = aten.atleast_1d.default(x)
    return result
