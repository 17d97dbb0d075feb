version: 1
name: aten.bitwise_not.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,1,3,1] = input
    bitwise_not = aten.bitwise_not.default(x)
    return bitwise_not
  examples:
    x: i64[4,1,3,1](-5, -1, 4, -5, 0, 0, 4, 2, -3, -3, 3, 3)
---
version: 1
name: aten.bitwise_not.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[1,3,3,1] = input
    bitwise_not = aten.bitwise_not.default(x)
    return bitwise_not
  examples:
    x: i16[1,3,3,1](5, 5, 1, 3, -2, -1, 0, 2, 1)
---
version: 1
name: aten.bitwise_not.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[1,1,2,2,4] = input
    bitwise_not = aten.bitwise_not.default(x)
    return bitwise_not
  examples:
    x: i32[1,1,2,2,4](1, -2, 3, -5, -4, 2, -4, 4, 1, -4, -4, 5, -1, 5, 2, 2)
