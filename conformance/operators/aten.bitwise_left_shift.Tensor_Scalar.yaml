version: 1
name: aten.bitwise_left_shift.Tensor_Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,1,3] = input
    bitwise_left_shift = aten.bitwise_left_shift.Tensor_Scalar(x, 0)
    return bitwise_left_shift
  examples:
    x: i8[4,1,3](4, -2, 1, -5, -1, 1, 5, 2, 3, 4, 2, 5)
---
version: 1
name: aten.bitwise_left_shift.Tensor_Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[3,1,2,2]{4,1,2,1} = input
    bitwise_left_shift = aten.bitwise_left_shift.Tensor_Scalar(x, 3)
    return bitwise_left_shift
  examples:
    x: i8[3,1,2,2]{4,1,2,1}(1, -1, -4, 0, -2, 5, 0, -4, 2, 0, -5, -4)
---
version: 1
name: aten.bitwise_left_shift.Tensor_Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[4,1,3] = input
    bitwise_left_shift = aten.bitwise_left_shift.Tensor_Scalar(x, 2)
    return bitwise_left_shift
  examples:
    x: i32[4,1,3](2, -2, 2, -4, -4, 4, -4, -1, 1, 3, -2, -1)
