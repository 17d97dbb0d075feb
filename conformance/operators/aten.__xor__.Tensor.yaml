version: 1
name: aten.__xor__.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: i64[3,4] = input
    y: i64[3,4] = input
    __xor__ = aten.__xor__.Tensor(x, y)
    return __xor__
  examples:
    x: i64[3,4](5, 5, -1, -5, 4, 1, -2, 3, 0, -1, -2, 1)
    y: i64[3,4](1, -3, -3, -3, -4, -5, -2, -5, 3, -5, -3, 5)
---
version: 1
name: aten.__xor__.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: i64[1,4,2] = input
    y: i64[1,1,1] = input
    __xor__ = aten.__xor__.Tensor(x, y)
    return __xor__
  examples:
    x: i64[1,4,2](2, 4, -2, 0, 2, 2, 0, 0)
    y: i64[1,1,1]
---
version: 1
name: aten.__xor__.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: i64[4,1,3] = input
    y: u8[4,1,3] = input
    __xor__ = aten.__xor__.Tensor(x, y)
    return __xor__
  examples:
    x: i64[4,1,3](0, 2, 1, 4, -5, 2, 0, 2, 3, -2, -4, 5)
    y: u8[4,1,3](3, 1, 0, 4, 1, 0, 4, 0, 4, 0, 3, 5)
