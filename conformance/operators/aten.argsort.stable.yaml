version: 1
name: aten.argsort.stable 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.argsort.stable(x, stable=True)
    return result
