version: 1
name: aten.as_strided.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1] = input
    as_strided = aten.as_strided.default(x, [1], [1])
    return as_strided
  examples:
    x: f32[4,1](-0.405, 0.558, -0.139, 0.96)
---
version: 1
name: aten.as_strided.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    as_strided = aten.as_strided.default(x, [1, 2, 3], [1, 1, 5], 0)
    return as_strided
  examples:
    x: f32[1,4,3](-1.625, -1.8125, 1.8125, 1.4375, 0.3125, -2, -1.1875, 1.5625, 0.0625, 0.3125, 1.6875, 1.1875)
---
version: 1
name: aten.as_strided.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,2,2] = input
    as_strided = aten.as_strided.default(x, [3, 2, 1], [3, 2, 3], 1)
    return as_strided
  examples:
    x: f32[1,3,2,2](-0.82, -0.84, 0.528, -1.475, 0.437, 1.524, -1.886, -1.48, -1.394, 0.97, 1.6, 0.484)
---
version: 1
name: aten.as_strided.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    as_strided = aten.as_strided.default(x, [3], [1], 5)
    return as_strided
  examples:
    x: f32[4,3](-0.022, -0.409, 1.094, -0.655, -0.785, 0.088, 0.215, -1.096, 0.678, 1.451, 1.41, 1.913)
---
version: 1
name: aten.as_strided.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    as_strided = aten.as_strided.default(x, [4, 3], [1, 1], 5)
    return as_strided
  examples:
    x: i64[3,4](-5, -3, -3, -4, 2, 5, 3, -1, 1, 5, 1, -1)
