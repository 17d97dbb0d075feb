version: 1
name: aten.__and__.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: i64[4,3] = input
    __and__ = aten.__and__.Scalar(x, 1)
    return __and__
  examples:
    x: i64[4,3](5, -1, 4, -4, -5, 4, -3, 3, 2, -4, 4, -3)
---
version: 1
name: aten.__and__.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: i64[2,2,3] = input
    __and__ = aten.__and__.Scalar(x, -3)
    return __and__
  examples:
    x: i64[2,2,3](-2, -3, -3, 5, 2, -1, -2, 2, 1, 4, 0, -1)
---
version: 1
name: aten.__and__.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: i64[2,3,2] = input
    __and__ = aten.__and__.Scalar(x, 6)
    return __and__
  examples:
    x: i64[2,3,2](3, 5, 2, -2, -4, -1, -5, -4, 2, 5, 4, 3)
---
version: 1
name: aten.__and__.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: i16[1,3,3,1] = input
    __and__ = aten.__and__.Scalar(x, -3)
    return __and__
  examples:
    x: i16[1,3,3,1](-2, 0, -3, 5, 5, 5, -4, 2, -4)
