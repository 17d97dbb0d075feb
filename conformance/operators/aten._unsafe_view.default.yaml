version: 1
name: aten._unsafe_view.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten._unsafe_view.default(x, [2, 6])
    return result
