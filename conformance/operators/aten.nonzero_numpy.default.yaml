version: 1
name: aten.nonzero_numpy.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4] = input
    result = aten.nonzero_numpy.default(x)
    item0 = getitem(result, 0)
    return item0
  examples:
    x: f32[4](-0.75, 0, 0.25, 0.5)
