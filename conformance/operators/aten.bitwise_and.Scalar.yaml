version: 1
name: aten.bitwise_and.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,1,1,3]{3,1,3,1} = input
    bitwise_and = aten.bitwise_and.Scalar(x, 1)
    return bitwise_and
  examples:
    x: i64[4,1,1,3]{3,1,3,1}(4, 1, 5, 3, 5, 4, 2, -2, 3, 1, -4, 4)
---
version: 1
name: aten.bitwise_and.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[2,2,3] = input
    bitwise_and = aten.bitwise_and.Scalar(x, 3)
    return bitwise_and
  examples:
    x: i64[2,2,3](3, 5, 4, 4, -3, 2, 0, 5, -2, -1, 3, 2)
---
version: 1
name: aten.bitwise_and.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    bitwise_and = aten.bitwise_and.Scalar(x, -2)
    return bitwise_and
  examples:
    x: i64[3,4](-3, 1, 5, 0, 4, 0, -3, -1, 1, -2, 5, -5)
---
version: 1
name: aten.bitwise_and.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[4,4] = input
    bitwise_and = aten.bitwise_and.Scalar(x, True)
    return bitwise_and
  examples:
    x: bool[4,4](1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0)
