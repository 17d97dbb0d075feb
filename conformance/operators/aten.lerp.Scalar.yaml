version: 1
name: aten.lerp.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    y: f32[3,2,2] = input
    lerp = aten.lerp.Scalar(x, y, 1)
    return lerp
  examples:
    x: f32[3,2,2](0.261, 0.281, 1.065, -0.169, -0.04, 0.542, -1.304, 0.459, 1.264, 1.58, -0.285, 1.054)
    y: f32[3,2,2](0.375, 0.8125, 1.0625, 1.5, 0.5625, -0.8125, -1.875, 0.4375, -0.5, 1.625, -1.0625, -0.125)
---
version: 1
name: aten.lerp.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,3,1]{3,1,1,1} = input
    y: f32[3,1,1,1] = input
    lerp = aten.lerp.Scalar(x, y, -1)
    return lerp
  examples:
    x: f32[3,1,3,1]{3,1,1,1}(1.587, 0.537, 0.883, -1.101, -0.804, 0.851, 1.311, -0.65, -1.581)
    y: f32[3,1,1,1](-0.4375, 1.1875, -1.5625)
---
version: 1
name: aten.lerp.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    lerp = aten.lerp.Scalar(x, y, 1.1)
    return lerp
  examples:
    x: f32[3,4](-1.75, -0.875, 0.9375, -0.875, 0.5, 1.8125, 1.1875, 0.875, 1.125, -0.125, -0.4375, -2)
    y: f32[3,4](0.681, 1.111, -1.338, -0.334, 0.364, -1.444, -0.444, 0.237, -1.628, -0.6, 0.985, -0.864)
---
version: 1
name: aten.lerp.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,3,2,1] = input
    y: f32[1,1,2,1]{2,1,1,1} = input
    lerp = aten.lerp.Scalar(x, y, 2)
    return lerp
  examples:
    x: f32[2,1,3,2,1](0.8125, 1.5, 1.625, 0.875, -1.125, 1, -0.5625, 1.75, 0.125, -0.625, -1.25, 1.4375)
    y: f32[1,1,2,1]{2,1,1,1}(-1.476, 1.868)
---
version: 1
name: aten.lerp.Scalar 5
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[4,3,1] = input
    y: bf16[4,3,1] = input
    lerp = aten.lerp.Scalar(x, y, 1.25)
    return lerp
  examples:
    x: bf16[4,3,1](0.30273438, -1.328125, -0.890625, -1.5546875, -1.2265625, -0.20898438, 1.7734375, -0.703125, 0.0019989014, 0.3046875, -1.3046875, -0.061035156)
    y: bf16[4,3,1](-0.375, 0.75, -1, 1.3125, -1.875, 0.75, -0.375, 0.25, 0.5, 0.8125, -0.5, 0.125)
