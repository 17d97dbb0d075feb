version: 1
name: aten.__rshift__.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    y: i64[4,3] = input
    __rshift__ = aten.__rshift__.Tensor(x, y)
    return __rshift__
  examples:
    x: i64[4,3](-5, -4, -2, 1, 3, -3, 4, 4, 0, -2, -2, -3)
    y: i64[4,3](5, 0, 5, 2, 4, 5, 1, 4, 1, 2, 1, 4)
---
version: 1
name: aten.__rshift__.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[2] = input
    y: i64[1] = input
    __rshift__ = aten.__rshift__.Tensor(x, y)
    return __rshift__
  examples:
    x: i64[2](3, -2)
    y: i64[1](4)
---
version: 1
name: aten.__rshift__.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,1,4] = input
    y: i16[4,1,4] = input
    __rshift__ = aten.__rshift__.Tensor(x, y)
    return __rshift__
  examples:
    x: i16[4,1,4](5, 5, 1, 3, -5, 0, 5, 2, 4, 2, 4, 4, -1, 1, -2, 2)
    y: i16[4,1,4](0, 5, 2, 2, 3, 1, 5, 0, 6, 5, 3, 4, 5, 4, 6, 5)
