version: 1
name: aten.view.dtype 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.view.dtype(x, i32)
    return result
