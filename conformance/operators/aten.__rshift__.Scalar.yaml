version: 1
name: aten.__rshift__.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    __rshift__ = aten.__rshift__.Scalar(x, 0)
    return __rshift__
  examples:
    x: i64[4,3](-5, -5, 3, 4, 2, 5, -1, -1, 4, 2, 5, 1)
---
version: 1
name: aten.__rshift__.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    __rshift__ = aten.__rshift__.Scalar(x, 5)
    return __rshift__
  examples:
    x: i64[3,4](2, -2, 1, -2, 5, -1, -4, -2, -3, 3, 2, -5)
---
version: 1
name: aten.__rshift__.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,3] = input
    __rshift__ = aten.__rshift__.Scalar(x, 6)
    return __rshift__
  examples:
    x: u8[4,3](3, 3, 1, 0, 5, 0, 5, 5, 4, 3, 3, 3)
