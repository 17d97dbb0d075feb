version: 1
name: aten.bitwise_xor.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    bitwise_xor = aten.bitwise_xor.Scalar(x, 1)
    return bitwise_xor
  examples:
    x: i64[4,3](1, -3, 0, -3, 3, 3, 5, 3, -5, -4, -3, 5)
---
version: 1
name: aten.bitwise_xor.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,1,4,1] = input
    bitwise_xor = aten.bitwise_xor.Scalar(x, 3)
    return bitwise_xor
  examples:
    x: i64[3,1,4,1](0, 3, -2, -2, -1, -3, 1, -5, 4, 0, -4, -1)
---
version: 1
name: aten.bitwise_xor.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,1,3] = input
    bitwise_xor = aten.bitwise_xor.Scalar(x, -5)
    return bitwise_xor
  examples:
    x: i64[4,1,3](3, -4, 2, -1, -5, 0, 5, 1, 0, 2, 2, -2)
---
version: 1
name: aten.bitwise_xor.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[2,1,1,1,4] = input
    bitwise_xor = aten.bitwise_xor.Scalar(x, 1)
    return bitwise_xor
  examples:
    x: i32[2,1,1,1,4](2, 4, -5, 2, -5, 1, 0, -5)
