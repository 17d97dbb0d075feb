version: 1
name: aten.swapaxes.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.swapaxes.default(x, 0, 1)
    return result
