version: 1
name: aten._conj.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: c64[3,4] = input
    result = aten._conj.default(x)
    return result
