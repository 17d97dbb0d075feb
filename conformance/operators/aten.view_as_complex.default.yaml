version: 1
name: aten.view_as_complex.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2] = input
    result = aten.view_as_complex.default(x)
    return result
