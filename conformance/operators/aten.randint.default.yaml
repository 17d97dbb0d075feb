version: 1
name: aten.randint.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    result = aten.randint.default(5, [3])
    return result
