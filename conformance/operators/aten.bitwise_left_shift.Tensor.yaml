version: 1
name: aten.bitwise_left_shift.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    y: i64[4,3] = input
    bitwise_left_shift = aten.bitwise_left_shift.Tensor(x, y)
    return bitwise_left_shift
  examples:
    x: i64[4,3](-3, -5, -3, -1, 3, 1, -3, 3, 0, -5, 3, -5)
    y: i64[4,3](1, 6, 2, 2, 0, 4, 0, 1, 4, 0, 2, 1)
---
version: 1
name: aten.bitwise_left_shift.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,1,3,4] = input
    y: i64[2,1,3,4] = input
    bitwise_left_shift = aten.bitwise_left_shift.Tensor(x, y)
    return bitwise_left_shift
  examples:
    x: i64[1,1,3,4](1, 0, -2, -4, 1, -3, -5, 2, 0, 4, -5, -5)
    y: i64[2,1,3,4](0, 5, 2, 1, 5, 0, 4, 6, 1, 6, 3, 4, 6, 1, 0, 5, 6, 4, 1, 6, 0, 1, 6, 0)
---
version: 1
name: aten.bitwise_left_shift.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    y: i64[3,4] = input
    bitwise_left_shift = aten.bitwise_left_shift.Tensor(x, y)
    return bitwise_left_shift
  examples:
    x: i64[3,4](0)
    y: i64[3,4](0)
