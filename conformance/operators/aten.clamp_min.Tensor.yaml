version: 1
name: aten.clamp_min.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1]{3,1,3} = input
    y: f32[4,3,1] = input
    clamp_min = aten.clamp_min.Tensor(x, y)
    return clamp_min
  examples:
    x: f32[4,3,1]{3,1,3}(-1.5, -1.125, -0.625, -0.5, -1.8125, 0.5625, -0.625, 0.875, -1.8125, -1.6875, 0.75, 0.25)
    y: f32[4,3,1](-1.458, 0.578, -0.539, -0.553, 0.544, -1.028, 1.016, 0.649, -1.886, 0.78, 1.014, -1.777)
---
version: 1
name: aten.clamp_min.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2] = input
    y: f32[1,1] = input
    clamp_min = aten.clamp_min.Tensor(x, y)
    return clamp_min
  examples:
    x: f32[2,2](-0.842, 0.855, -0.914, 1.552)
    y: f32[1,1](1.975)
---
version: 1
name: aten.clamp_min.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    y: f32[] = input
    clamp_min = aten.clamp_min.Tensor(x, y)
    return clamp_min
  examples:
    x: f32[2,3,2](-1.5625, 1.6875, 0, -1.5625, 0.4375, 1.3125, -1.4375, -1.75, -1.25, -0.4375, 0.75, 0.0625)
    y: f32[](1.019)
