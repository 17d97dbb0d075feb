version: 1
name: aten.__xor__.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: i16[1,3,2,2] = input
    __xor__ = aten.__xor__.Scalar(x, 1)
    return __xor__
  examples:
    x: i16[1,3,2,2](-3, 0, 3, -4, 3, 4, -5, 3, 0, -2, -5, -1)
---
version: 1
name: aten.__xor__.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: i16[2,1,4] = input
    __xor__ = aten.__xor__.Scalar(x, 6)
    return __xor__
  examples:
    x: i16[2,1,4](-2, 2, -1, 5, 2, 4, 4, 3)
---
version: 1
name: aten.__xor__.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: i16[4] = input
    __xor__ = aten.__xor__.Scalar(x, -1)
    return __xor__
  examples:
    x: i16[4](-2, -4, 3, -1)
---
version: 1
name: aten.__xor__.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: i8[2,3,1,2] = input
    __xor__ = aten.__xor__.Scalar(x, 3)
    return __xor__
  examples:
    x: i8[2,3,1,2](-3, 4, -3, 1, -5, -3, -3, 1, 4, -1, 2, 5)
