version: 1
name: aten.masked_fill.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: bool[4] = input
    masked_fill = aten.masked_fill.Scalar(x, y, 0)
    return masked_fill
  examples:
    x: f32[3,4](-1.061, 0.335, 1.434, 0.032, -1.406, -1.969, 1.464, 0.87, 1.831, -1.234, -0.197, -0.139)
    y: bool[4](1, 1, 0, 1)
---
version: 1
name: aten.masked_fill.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3,1] = input
    y: bool[1,3,1] = input
    masked_fill = aten.masked_fill.Scalar(x, y, 6)
    return masked_fill
  examples:
    x: f32[3,3,1](0.683, -1.549, 0.343, 1.094, -1.811, -1.84, 1.039, -0.584, -1.754)
    y: bool[1,3,1](0)
---
version: 1
name: aten.masked_fill.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,1,4] = input
    y: bool[3,1,1,4]{4,1,4,1} = input
    masked_fill = aten.masked_fill.Scalar(x, y, 0.5)
    return masked_fill
  examples:
    x: f32[3,1,1,4](0.983, 1.936, 1.058, -1.646, 1.506, -1.577, 0.641, 1.927, -1.898, 0.393, -1.15, -1.854)
    y: bool[3,1,1,4]{4,1,4,1}(0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 1)
---
version: 1
name: aten.masked_fill.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    y: bool[3,4,1] = input
    masked_fill = aten.masked_fill.Scalar(x, y, -1)
    return masked_fill
  examples:
    x: f32[3,4,1](1.233, 1.791, -0.451, 0.264, 0.597, 1.762, -0.704, -0.58, -0.452, -0.036, 1.918, -0.294)
    y: bool[3,4,1](0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0)
---
version: 1
name: aten.masked_fill.Scalar 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,2,2] = input
    y: bool[2,2] = input
    masked_fill = aten.masked_fill.Scalar(x, y, -0.6)
    return masked_fill
  examples:
    x: f32[3,1,2,2](-2, -1.5, -0.5, -2, 0, 1, -1.5, 1.5, -1.5, 0, 0.5, 1.5)
    y: bool[2,2](1, 0, 0, 1)
