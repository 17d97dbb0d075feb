version: 1
name: aten.eye.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    result = aten.eye.default(3)
    return result
