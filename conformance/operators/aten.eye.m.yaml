version: 1
name: aten.eye.m 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    result = aten.eye.m(2, 3)
    return result
