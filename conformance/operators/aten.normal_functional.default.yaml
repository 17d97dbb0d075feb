version: 1
name: aten.normal_functional.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.normal_functional.default(x)
    return result
