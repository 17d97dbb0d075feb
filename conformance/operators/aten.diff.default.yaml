version: 1
name: aten.diff.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.diff.default(x)
    return result
