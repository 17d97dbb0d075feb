version: 1
name: aten.bitwise_xor.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    y: i64[3,4] = input
    bitwise_xor = aten.bitwise_xor.Tensor(x, y)
    return bitwise_xor
  examples:
    x: i64[3,4](-2, 3, 0, -2, 3, 2, -5, 3, 5, 2, -4, 1)
    y: i64[3,4](-2, -5, 4, 1, -4, -2, -2, 2, -5, -5, 4, -5)
---
version: 1
name: aten.bitwise_xor.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    y: i64[1,3] = input
    bitwise_xor = aten.bitwise_xor.Tensor(x, y)
    return bitwise_xor
  examples:
    x: i64[4,3](-2, 3, -5, -1, 2, -3, 5, 1, 1, 4, -5, 0)
    y: i64[1,3](5, -5, -4)
---
version: 1
name: aten.bitwise_xor.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,3] = input
    y: i16[4,3] = input
    bitwise_xor = aten.bitwise_xor.Tensor(x, y)
    return bitwise_xor
  examples:
    x: i16[4,3](-5, 2, 1, 3, 1, 1, 4, -3, 0, 3, 4, 4)
    y: i16[4,3](5, 2, -5, -4, 0, -5, -1, 3, 3, 5, 4, -3)
