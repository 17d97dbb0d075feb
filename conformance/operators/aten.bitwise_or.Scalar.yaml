version: 1
name: aten.bitwise_or.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    bitwise_or = aten.bitwise_or.Scalar(x, 0)
    return bitwise_or
  examples:
    x: i64[4,3](3, -2, -4, -5, -2, 5, 4, 5, -1, 2, 4, -4)
---
version: 1
name: aten.bitwise_or.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,4,3]{3,3,1} = input
    bitwise_or = aten.bitwise_or.Scalar(x, 5)
    return bitwise_or
  examples:
    x: i64[1,4,3]{3,3,1}(-1, -2, 2, 3, 0, 4, -3, 5, -3, -5, -4, -4)
---
version: 1
name: aten.bitwise_or.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    bitwise_or = aten.bitwise_or.Scalar(x, -5)
    return bitwise_or
  examples:
    x: i64[3,4](2, -2, 5, -3, 0, -5, 5, -4, 5, 5, 3, 5)
---
version: 1
name: aten.bitwise_or.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[3,1,2,2] = input
    bitwise_or = aten.bitwise_or.Scalar(x, 5)
    return bitwise_or
  examples:
    x: i8[3,1,2,2](-1, -1, -4, 5, -3, -2, -2, 4, 5, -4, -1, 2)
