version: 1
name: aten.index_fill.int_Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: i64[4,3] = input
    y: i64[4] = input
    index_fill = aten.index_fill.int_Scalar(x, 0, y, 1)
    return index_fill
  examples:
    x: i64[4,3](-4, 3, 2, 3, 1, 7, 4, -6, 5, -5, -1, -6)
    y: i64[4](0, 3, 0, 0)
---
version: 1
name: aten.index_fill.int_Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4] = input
    y: i64[1] = input
    index_fill = aten.index_fill.int_Scalar(x, -1, y, 2.0)
    return index_fill
  examples:
    x: f32[4](-1.51, -0.667, -1.285, 1.229)
    y: i64[1]
---
version: 1
name: aten.index_fill.int_Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    y: i64[1] = input
    index_fill = aten.index_fill.int_Scalar(x, 2, y, -1.5)
    return index_fill
  examples:
    x: f32[3,1,4](-1.662, -1.514, -0.874, -1.674, -0.572, 1.798, 0.395, 1.9, -0.408, 1.195, -1.507, -1.574)
    y: i64[1](2)
---
version: 1
name: aten.index_fill.int_Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    y: i64[1] = input
    index_fill = aten.index_fill.int_Scalar(x, 1, y, 1.8)
    return index_fill
  examples:
    x: f32[3,1,4](-1.615, 1.713, 1.564, 0.644, 1.487, -1.851, -1.731, 0.915, 1.082, 0.482, -0.644, -1.05)
    y: i64[1](0)
---
version: 1
name: aten.index_fill.int_Scalar 5
system: operators
tags: [operators]
program:
  graph: |
    x: u8[1,4,3] = input
    y: i64[1] = input
    index_fill = aten.index_fill.int_Scalar(x, -3, y, 5)
    return index_fill
  examples:
    x: u8[1,4,3](6, 2, 0, 5, 8, 5, 8, 8, 1, 5, 5, 7)
    y: i64[1](0)
