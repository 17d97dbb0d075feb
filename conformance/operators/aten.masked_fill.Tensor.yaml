version: 1
name: aten.masked_fill.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,2,3] = input
    y: bool[1,3]{1,1} = input
    z: f32[] = input
    masked_fill = aten.masked_fill.Tensor(x, y, z)
    return masked_fill
  examples:
    x: f32[1,2,2,3](0.73, -1.758, 1.088, 0.185, -1.454, -1.603, -0.937, 1.7, 1.693, 1.895, -0.936, 1.968)
    y: bool[1,3]{1,1}(1, 0, 0)
    z: f32[](-0.443)
---
version: 1
name: aten.masked_fill.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: bool[1,1] = input
    z: f32[] = input
    masked_fill = aten.masked_fill.Tensor(x, y, z)
    return masked_fill
  examples:
    x: f32[3,4](1.875, 0.6875, 1.0625, -0.75, -1, -1.875, 1.0625, -1.125, -0.5625, 1.6875, -0.4375, 0.0625)
    y: bool[1,1](0)
    z: f32[](0.6875)
---
version: 1
name: aten.masked_fill.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: bool[] = input
    z: f32[] = input
    masked_fill = aten.masked_fill.Tensor(x, y, z)
    return masked_fill
  examples:
    x: f32[3,4](-1, 0, -1.5, 1, 1.5, -1, 2, 0, -1.5, -1, 0.5, -1)
    y: bool[](0)
    z: f32[](0)
