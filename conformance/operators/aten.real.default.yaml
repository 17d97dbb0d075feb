version: 1
name: aten.real.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: c64[3,4] = input
    result = aten.real.default(x)
    return result
