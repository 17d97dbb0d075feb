version: 1
name: aten.pow.Tensor_Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4] = input
    pow_1 = aten.pow.Tensor_Scalar(x, 0)
    return pow_1
  examples:
    x: f32[4,4](1.8125, -1.625, 1.9375, -1.3125, 1.0625, -1.5, 1.6875, 0.1875, -1.625, -1.9375, 1.875, -1.9375, 1.625, -1.6875, 0.875, -0.4375)
---
version: 1
name: aten.pow.Tensor_Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1]{3,1,3} = input
    pow_1 = aten.pow.Tensor_Scalar(x, -1.0)
    return pow_1
  examples:
    x: f32[4,3,1]{3,1,3}(2.096, 1.787, 0.68, 1.282, 0.369, 1.032, 1.465, 1.581, 1.505, 0.673, 1.692, 0.334)
---
version: 1
name: aten.pow.Tensor_Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,2] = input
    pow_1 = aten.pow.Tensor_Scalar(x, 3)
    return pow_1
  examples:
    x: f32[1,2,3,2](-1.236, -1.136, 0.747, -0.262, 0.273, -1.527, -1.459, -0.272, -0.278, 0.509, 0.753, -0.28)
---
version: 1
name: aten.pow.Tensor_Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    pow_1 = aten.pow.Tensor_Scalar(x, 1.5)
    return pow_1
  examples:
    x: f32[4,3](0.75, 1.4375, 1.625, 1.75, 0.1875, 0.125, 0.4375, 0.125, 1.1875, 0.4375, 0.125, 1.875)
---
version: 1
name: aten.pow.Tensor_Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    pow_1 = aten.pow.Tensor_Scalar(x, 1.5)
    return pow_1
  examples:
    x: f32[](0.815)
