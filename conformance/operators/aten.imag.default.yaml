version: 1
name: aten.imag.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: c64[3,4] = input
    result = aten.imag.default(x)
    return result
