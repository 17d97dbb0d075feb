version: 1
name: aten.__lshift__.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[2,2,3] = input
    y: i64[2,2,3] = input
    __lshift__ = aten.__lshift__.Tensor(x, y)
    return __lshift__
  examples:
    x: i64[2,2,3](4, -1, -1, 5, -3, 1, -4, -5, 5, -5, -2, 2)
    y: i64[2,2,3](2, 6, 0, 6, 0, 1, 3, 2, 3, 2, 6, 1)
---
version: 1
name: aten.__lshift__.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[2,2,4] = input
    y: i64[1,1,1] = input
    __lshift__ = aten.__lshift__.Tensor(x, y)
    return __lshift__
  examples:
    x: i64[2,2,4](-3, -4, -2, -3, 2, -4, 0, 0, 1, 2, -3, -2, 4, -5, 4, 3)
    y: i64[1,1,1](2)
---
version: 1
name: aten.__lshift__.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[3,2,1,1,2] = input
    y: i16[3,2,1,1,2] = input
    __lshift__ = aten.__lshift__.Tensor(x, y)
    return __lshift__
  examples:
    x: i16[3,2,1,1,2](2, 5, 0, -4, -5, 5, -2, 3, -3, -1, -5, 3)
    y: i16[3,2,1,1,2](1, 2, 4, 6, 0, 6, 0, 2, 4, 0, 3, 4)
