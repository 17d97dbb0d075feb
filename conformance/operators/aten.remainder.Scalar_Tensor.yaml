version: 1
name: aten.remainder.Scalar_Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.remainder.Scalar_Tensor(1.5, x)
    return result
