version: 1
name: aten.bernoulli.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2] = input
    result = aten.bernoulli.default(x)
    return result
  examples:
    x: f32[2](0.25, 0.75)
