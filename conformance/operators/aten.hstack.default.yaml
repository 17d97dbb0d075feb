version: 1
name: aten.hstack.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    result = aten.hstack.default([x, y])
    return result
