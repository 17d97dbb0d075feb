version: 1
name: aten.mT.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.mT.default(x)
    return result
