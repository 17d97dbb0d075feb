version: 1
name: aten.bitwise_right_shift.Tensor_Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    bitwise_right_shift = aten.bitwise_right_shift.Tensor_Scalar(x, 0)
    return bitwise_right_shift
  examples:
    x: i64[4,3](-1, 5, -3, 2, -2, 0, -1, 5, 1, 0, -5, 4)
---
version: 1
name: aten.bitwise_right_shift.Tensor_Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    bitwise_right_shift = aten.bitwise_right_shift.Tensor_Scalar(x, 5)
    return bitwise_right_shift
  examples:
    x: i64[4,3](3, -2, 0, -1, 2, -5, 3, 4, 4, -1, -2, -5)
---
version: 1
name: aten.bitwise_right_shift.Tensor_Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    bitwise_right_shift = aten.bitwise_right_shift.Tensor_Scalar(x, 2)
    return bitwise_right_shift
  examples:
    x: i64[4,3](9007199254740991, 4, -4, -2, -5, 9007199254740991, 9007199254740991, 0, -4, 3, -9007199254740991, -9007199254740991)
