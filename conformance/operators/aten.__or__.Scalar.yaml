version: 1
name: aten.__or__.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: i64[1,2,2,3] = input
    __or__ = aten.__or__.Scalar(x, 1)
    return __or__
  examples:
    x: i64[1,2,2,3](1, -4, -5, -1, 2, 0, -2, 0, -1, -1, -5, -1)
---
version: 1
name: aten.__or__.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: i64[1,4,3] = input
    __or__ = aten.__or__.Scalar(x, -2)
    return __or__
  examples:
    x: i64[1,4,3](3, -1, 2, -1, -1, -4, 1, 2, -5, 0, -5, -1)
---
version: 1
name: aten.__or__.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: i64[3,3] = input
    __or__ = aten.__or__.Scalar(x, 3)
    return __or__
  examples:
    x: i64[3,3](4, -3, -2, 5, 2, -4, 1, -5, -4)
---
version: 1
name: aten.__or__.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: bool[1,4,1,3,1] = input
    __or__ = aten.__or__.Scalar(x, True)
    return __or__
  examples:
    x: bool[1,4,1,3,1](1, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1)
