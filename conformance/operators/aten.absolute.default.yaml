version: 1
name: aten.absolute.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.absolute.default(x)
    return result
