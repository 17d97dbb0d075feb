version: 1
name: aten.__and__.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: i64[2,1,2,3] = input
    y: i64[2,1,2,3] = input
    __and__ = aten.__and__.Tensor(x, y)
    return __and__
  examples:
    x: i64[2,1,2,3](4, -5, 0, -2, 2, -3, -4, 4, 4, -3, 3, -3)
    y: i64[2,1,2,3](0, 4, -5, -2, -3, 3, 3, 0, -5, 5, -1, 5)
---
version: 1
name: aten.__and__.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: i64[2,2] = input
    y: i64[1,2] = input
    __and__ = aten.__and__.Tensor(x, y)
    return __and__
  examples:
    x: i64[2,2](-3, -3, -5, 2)
    y: i64[1,2](1, 2)
---
version: 1
name: aten.__and__.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: i32[3,1,3] = input
    y: i32[3,1,3] = input
    __and__ = aten.__and__.Tensor(x, y)
    return __and__
  examples:
    x: i32[3,1,3](-3, 4, -3, 3, -4, -4, 3, -4, 3)
    y: i32[3,1,3](2, 3, 2, 2, 1, 3, -1, -3, -2)
