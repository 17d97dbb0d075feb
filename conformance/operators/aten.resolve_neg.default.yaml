version: 1
name: aten.resolve_neg.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.resolve_neg.default(x)
    return result
