version: 1
name: aten.bernoulli.p 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.bernoulli.p(x, 0.5)
    return result
