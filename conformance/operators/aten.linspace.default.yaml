version: 1
name: aten.linspace.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    result = aten.linspace.default(-1, 2, 5)
    return result
