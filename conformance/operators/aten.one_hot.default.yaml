version: 1
name: aten.one_hot.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3] = input
    result = aten.one_hot.default(x, 3)
    return result
  examples:
    x: i64[3](2, 0, 1)
