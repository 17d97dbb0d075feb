version: 1
name: aten.fill.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[] = input
    fill = aten.fill.Tensor(x, y)
    return fill
  examples:
    x: f32[3,4](1.823, 0.492, 0.762, 1.375, 1.938, 0.936, -0.972, 1.292, -0.933, 0.396, -0.243, -0.773)
    y: f32[](-0.322)
---
version: 1
name: aten.fill.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: bool[2,2,2,2] = input
    y: bool[] = input
    fill = aten.fill.Tensor(x, y)
    return fill
  examples:
    x: bool[2,2,2,2](0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0)
    y: bool[](0)
---
version: 1
name: aten.fill.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: i32[3,4] = input
    y: i32[] = input
    fill = aten.fill.Tensor(x, y)
    return fill
  examples:
    x: i32[3,4](0, 5, 5, -3, 3, 0, 2, -5, -4, -3, -4, -5)
    y: i32[](-5)
