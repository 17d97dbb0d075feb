version: 1
name: aten.__lshift__.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,2,2,3] = input
    __lshift__ = aten.__lshift__.Scalar(x, 0)
    return __lshift__
  examples:
    x: i64[1,2,2,3](3, -1, 3, 4, 3, 5, 4, -4, 5, 1, -1, -1)
---
version: 1
name: aten.__lshift__.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    __lshift__ = aten.__lshift__.Scalar(x, 6)
    return __lshift__
  examples:
    x: i64[4,3](0, 3, 5, -3, -3, -2, -4, 3, -3, 3, -4, -4)
---
version: 1
name: aten.__lshift__.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[3,4] = input
    __lshift__ = aten.__lshift__.Scalar(x, 1)
    return __lshift__
  examples:
    x: u8[3,4](3, 1, 4, 5, 5, 4, 2, 3, 2, 4, 5, 3)
