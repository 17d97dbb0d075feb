version: 1
name: aten.transpose.int 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    transpose = aten.transpose.int(x, 1, 0)
    return transpose
  examples:
    x: f32[3,4](-1.64, 1.732, -1.188, -0.58, 0.732, -0.269, -0.032, -0.522, -1.179, 0.557, -0.513, 1.467)
---
version: 1
name: aten.transpose.int 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    transpose = aten.transpose.int(x, -2, -1)
    return transpose
  examples:
    x: f32[3,4](0.186, 0.373, -1.629, -1.136, 1.228, -0.284, -1.197, -0.23, -1.517, -0.756, -1.479, 1.656)
---
version: 1
name: aten.transpose.int 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,2,1] = input
    transpose = aten.transpose.int(x, 3, 3)
    return transpose
  examples:
    x: f32[4,1,2,1](-0.233, -0.613, 1.066, 1.311, -0.262, 0.555, 0.657, -1.983)
---
version: 1
name: aten.transpose.int 4
system: operators
tags: [operators]
program:
  graph: |
    x: bool[2,1,1,4] = input
    transpose = aten.transpose.int(x, 3, -3)
    return transpose
  examples:
    x: bool[2,1,1,4](0, 1, 0, 1, 1, 0, 1, 1)
