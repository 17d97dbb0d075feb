version: 1
name: aten.copysign.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2] = input
    y: f32[3,2,1,2] = input
    copysign = aten.copysign.Tensor(x, y)
    return copysign
  examples:
    x: f32[3,2,1,2](-1.25, -0.8125, 1.8125, -0.625, -0.875, -2, -1.625, 0.375, -0.0625, -1.9375, 0.6875, -0.5)
    y: f32[3,2,1,2](0.5625, -0.0625, 1.875, -0.3125, -1.75, -0.125, -1, -0.375, -0.875, -1, 0.4375, -1.5)
---
version: 1
name: aten.copysign.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,2,3]{6,1,3,1} = input
    y: f32[4,1,1,3]{3,1,3,1} = input
    copysign = aten.copysign.Tensor(x, y)
    return copysign
  examples:
    x: f32[4,1,2,3]{6,1,3,1}(-1.967, -1.753, 0.574, -0.643, 0.721, -1.704, -0.976, -1.147, 0.532, -0.581, 1.475, -1.231, -1.921, 0.462, 1.719, 1.409, 1.893, 0.881, 0.945, 1.835, -0.966, 1.908, 1.887, 1.839)
    y: f32[4,1,1,3]{3,1,3,1}(0.9375, -1.375, 0.125, 0.625, -1.625, 0.6875, -1.8125, 0.125, -0.6875, -1.5625, -1.4375, -0.5)
---
version: 1
name: aten.copysign.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4,1,1]{4,1,4,4} = input
    y: f32[3,4,1,1]{4,1,4,4} = input
    copysign = aten.copysign.Tensor(x, y)
    return copysign
  examples:
    x: f32[3,4,1,1]{4,1,4,4}(-0.145, 1.917, 0.29, 1.735, -1.664, 0.439, -0.083, -1.456, -1.895, 1.779, 1.958, -1.638)
    y: f32[3,4,1,1]{4,1,4,4}(-1.3125, 1.9375, -1, 0.375, 1.6875, 1.1875, 0.625, 1.125, 0.0625, -1.3125, -2, 0.625)
