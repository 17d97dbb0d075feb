version: 1
name: aten.lift_fresh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.lift_fresh.default(x)
    return result
