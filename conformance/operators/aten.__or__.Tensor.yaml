version: 1
name: aten.__or__.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: i64[1,1,3,4] = input
    y: i64[1,1,3,4]{12,1,4,1} = input
    __or__ = aten.__or__.Tensor(x, y)
    return __or__
  examples:
    x: i64[1,1,3,4](0, -3, 5, -4, 5, 5, 5, 3, -5, 1, -4, -4)
    y: i64[1,1,3,4]{12,1,4,1}(1, -2, -1, -3, 5, -4, 4, -5, 0, -4, 1, 2)
---
version: 1
name: aten.__or__.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: i64[1,4,1]{1,1,1} = input
    y: i64[1,1,1] = input
    __or__ = aten.__or__.Tensor(x, y)
    return __or__
  examples:
    x: i64[1,4,1]{1,1,1}(2, -2, -3, -5)
    y: i64[1,1,1](5)
---
version: 1
name: aten.__or__.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: u8[3,4] = input
    y: u8[3,4] = input
    __or__ = aten.__or__.Tensor(x, y)
    return __or__
  examples:
    x: u8[3,4](5, 2, 3, 3, 1, 2, 3, 0, 0, 2, 5, 1)
    y: u8[3,4](5, 4, 3, 3, 1, 1, 3, 4, 2, 2, 1, 4)
