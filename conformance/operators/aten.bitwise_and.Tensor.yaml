version: 1
name: aten.bitwise_and.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[3,4] = input
    y: u8[3,4] = input
    bitwise_and = aten.bitwise_and.Tensor(x, y)
    return bitwise_and
  examples:
    x: u8[3,4](0, 4, 0, 4, 4, 4, 1, 0, 4, 2, 1, 5)
    y: u8[3,4](0, 5, 4, 0, 4, 5, 1, 0, 2, 3, 0, 1)
---
version: 1
name: aten.bitwise_and.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,1,3]{3,12,1} = input
    y: i64[4,1,3] = input
    bitwise_and = aten.bitwise_and.Tensor(x, y)
    return bitwise_and
  examples:
    x: u8[4,1,3]{3,12,1}(1, 1, 4, 1, 4, 5, 0, 4, 5, 0, 3, 2)
    y: i64[4,1,3](-3, 0, 4, 1, 5, -3, 5, -1, 2, 5, 0, 0)
---
version: 1
name: aten.bitwise_and.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[1,1,4] = input
    y: i8[1,1,4] = input
    bitwise_and = aten.bitwise_and.Tensor(x, y)
    return bitwise_and
  examples:
    x: i8[1,1,4](0, 4, 0, -5)
    y: i8[1,1,4](2, 2, 0, 4)
