version: 1
name: aten.copysign.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    copysign = aten.copysign.Scalar(x, 1)
    return copysign
  examples:
    x: f32[4,3](0, -1.6875, 0.5625, 1.9375, 0, -1.3125, -0.3125, -0.875, 0.25, -0.625, -0.75, -0.6875)
---
version: 1
name: aten.copysign.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    copysign = aten.copysign.Scalar(x, 0.5)
    return copysign
  examples:
    x: f32[3,1,4](-0.345, 0.574, -0.376, 1.238, 0.442, 0.372, -1.283, 1.384, 0.804, 0.112, -1.195, -1.327)
---
version: 1
name: aten.copysign.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3] = input
    copysign = aten.copysign.Scalar(x, 2)
    return copysign
  examples:
    x: f32[4,1,3](-1.1875, -1.3125, -0.25, 0.9375, -0.8125, 1.625, -0.1875, -0.625, -0.5625, -0.125, -1, 1.9375)
---
version: 1
name: aten.copysign.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3,1]{3,1,1,1} = input
    copysign = aten.copysign.Scalar(x, -1.25)
    return copysign
  examples:
    x: f32[4,1,3,1]{3,1,1,1}(1.4375, 0.875, 0.8125, -1.4375, 1.4375, -1.75, 1.5, 0.0625, -0.625, 1.3125, 2, 1.6875)
---
version: 1
name: aten.copysign.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,2,2] = input
    copysign = aten.copysign.Scalar(x, -0.4)
    return copysign
  examples:
    x: bf16[3,2,2](-0.8671875, -0.87109375, -0.091796875, -0.40625, 0.10888672, -1.890625, 0.11816406, 1.34375, -1.9609375, 0.6328125, 0.88671875, -1.375)
