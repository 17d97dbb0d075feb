version: 1
name: aten.scatter.value 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,1] = input
    y: i64[1,4,1] = input
    scatter = aten.scatter.value(x, 1, y, 1)
    return scatter
  examples:
    x: f32[1,4,1](1.799, -0.618, 0.041, 1.966)
    y: i64[1,4,1](1, 3, 1, 0)
---
version: 1
name: aten.scatter.value 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2]{4,1,2,1} = input
    y: i64[3,1,1,2] = input
    scatter = aten.scatter.value(x, -3, y, 0.5)
    return scatter
  examples:
    x: f32[3,1,2,2]{4,1,2,1}(0.5, -0.0625, -1.125, 1.5625, 1.125, -1.75, -1.6875, -0.5, 1.25, 0.25, -0.6875, 0.75)
    y: i64[3,1,1,2](0)
---
version: 1
name: aten.scatter.value 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    y: i64[3,2,2] = input
    scatter = aten.scatter.value(x, 2, y, 6)
    return scatter
  examples:
    x: f32[3,2,2](-1.432, -0.947, 0.987, 0.406, -1.906, -0.238, 0.407, -1.267, 0.988, 1.44, -1.904, 1.199)
    y: i64[3,2,2](0, 1, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0)
---
version: 1
name: aten.scatter.value 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    y: i64[1,2,2] = input
    scatter = aten.scatter.value(x, -3, y, -0.25)
    return scatter
  examples:
    x: f32[2,2,3](1.654, 0.179, 0.171, -0.803, 1.75, -1.429, 0.835, 1.996, -0.262, 1.343, -0.953, -1.374)
    y: i64[1,2,2](1, 0, 1, 0)
---
version: 1
name: aten.scatter.value 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[3,4] = input
    y: i64[3,1] = input
    scatter = aten.scatter.value(x, 1, y, False)
    return scatter
  examples:
    x: bool[3,4](1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0)
    y: i64[3,1](1, 3, 0)
