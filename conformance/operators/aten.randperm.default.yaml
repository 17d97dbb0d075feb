version: 1
name: aten.randperm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    randperm = aten.randperm.default(5)
    return randperm
---
version: 1
name: aten.randperm.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    randperm = aten.randperm.default(5)
    return randperm
---
version: 1
name: aten.randperm.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    randperm = aten.randperm.default(4)
    return randperm
