version: 1
name: aten.bitwise_or.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,4,1,3] = input
    y: i64[1,4,1,3] = input
    bitwise_or = aten.bitwise_or.Tensor(x, y)
    return bitwise_or
  examples:
    x: i64[1,4,1,3](4, 3, -5, 3, -2, 0, -3, -2, 3, 3, 0, -3)
    y: i64[1,4,1,3](-5, 3, 4, 4, 5, -1, -1, 0, 5, -3, -1, -4)
---
version: 1
name: aten.bitwise_or.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3,1] = input
    y: i64[1,1,1] = input
    bitwise_or = aten.bitwise_or.Tensor(x, y)
    return bitwise_or
  examples:
    x: i64[4,3,1](-2, 1, 2, 3, -5, 4, -2, -4, 3, 4, 2, -5)
    y: i64[1,1,1](-3)
---
version: 1
name: aten.bitwise_or.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,2,2,1]{4,1,2,2} = input
    y: i64[3,2,2,1] = input
    bitwise_or = aten.bitwise_or.Tensor(x, y)
    return bitwise_or
  examples:
    x: i64[3,2,2,1]{4,1,2,2}(5, -2, 3, -5, -5, 5, 5, -2, -2, 2, 4, 0)
    y: i64[3,2,2,1](3, -3, 0, -2, -3, -1, -3, 3, 2, 4, -1, -1)
