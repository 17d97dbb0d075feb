version: 1
name: aten.arcsin.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    result = aten.arcsin.default(x)
    return result
  examples:
    x: f32[4](-0.75, 0, 0.25, 0.5)
