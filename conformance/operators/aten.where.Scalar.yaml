version: 1
name: aten.where.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,4] = input
    where = aten.where.Scalar(x, 1.0, 0.0)
    return where
  examples:
    x: bool[3,4](0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 1, 1)
---
version: 1
name: aten.where.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,2,2] = input
    where = aten.where.Scalar(x, -1.6, 0.5)
    return where
  examples:
    x: bool[3,2,2](0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 0)
---
version: 1
name: aten.where.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: bool[4,3,1] = input
    where = aten.where.Scalar(x, 2, 2.0)
    return where
  examples:
    x: bool[4,3,1](0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1, 1)
---
version: 1
name: aten.where.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: bool[2,3,1,2] = input
    where = aten.where.Scalar(x, 0.25, -0.2)
    return where
  examples:
    x: bool[2,3,1,2](0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0)
---
version: 1
name: aten.where.Scalar 5
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,4] = input
    where = aten.where.Scalar(x, 2.0, -0.8)
    return where
  examples:
    x: bool[3,4](0)
