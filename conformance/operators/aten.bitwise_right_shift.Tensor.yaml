version: 1
name: aten.bitwise_right_shift.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    y: i64[4,3] = input
    bitwise_right_shift = aten.bitwise_right_shift.Tensor(x, y)
    return bitwise_right_shift
  examples:
    x: i64[4,3](-3, -3, 5, -1, 2, -2, 4, 1, 4, 2, 4, -4)
    y: i64[4,3](4, 6, 3, 5, 0, 4, 4, 0, 1, 1, 4, 1)
---
version: 1
name: aten.bitwise_right_shift.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[2,4,3] = input
    y: i64[2,1,3] = input
    bitwise_right_shift = aten.bitwise_right_shift.Tensor(x, y)
    return bitwise_right_shift
  examples:
    x: i64[2,4,3](1, 5, 0, 3, -3, 5, 1, -2, 3, 5, -4, 4, -3, -2, 2, 1, -5, -5, 4, 2, 3, 3, 0, -2)
    y: i64[2,1,3](0, 4, 0, 6, 4, 1)
---
version: 1
name: aten.bitwise_right_shift.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[3] = input
    y: i8[3] = input
    bitwise_right_shift = aten.bitwise_right_shift.Tensor(x, y)
    return bitwise_right_shift
  examples:
    x: i8[3](-5, 2, 5)
    y: i8[3](2, 1, 0)
