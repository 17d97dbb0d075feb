version: 1
name: aten.linalg_vector_norm.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,3,2] = input
    linalg_vector_norm = aten.linalg_vector_norm.default(x, 2, None)
    return linalg_vector_norm
  examples:
    x: f32[2,1,3,2](-0.6875, 1.625, -1.375, -0.375, -1.375, 0.375, -0.4375, -1.75, 1.25, -2, -1.9375, 1.6875)
---
version: 1
name: aten.linalg_vector_norm.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,2,3] = input
    linalg_vector_norm = aten.linalg_vector_norm.default(x, 1, [-3, 0, 3, -2], True, dtype=f32)
    return linalg_vector_norm
  examples:
    x: f32[3,1,2,3](1.5625, -1.8125, 2, 1.1875, -0.0625, 1.3125, 0.25, 0.9375, -1.75, 1, -0.6875, 1.3125, -2, -1.5, -1.4375, 0.625, -1.375, -0.0625)
---
version: 1
name: aten.linalg_vector_norm.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    linalg_vector_norm = aten.linalg_vector_norm.default(x, 1, [1], dtype=f64)
    return linalg_vector_norm
  examples:
    x: f32[3,4](-2, -0.25, -1.8125, -0.625, -1.125, 1.625, -0.125, -1.1875, -0.625, -1.9375, 0.625, 0.5625)
---
version: 1
name: aten.linalg_vector_norm.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,3] = input
    linalg_vector_norm = aten.linalg_vector_norm.default(x, inf, None, True)
    return linalg_vector_norm
  examples:
    x: f32[3,1,3](1.625, 2, 0.75, 1.75, 0.9375, 1.4375, -1.4375, 0.8125, 0.625)
---
version: 1
name: aten.linalg_vector_norm.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    linalg_vector_norm = aten.linalg_vector_norm.default(x, 2, None, dtype=f32)
    return linalg_vector_norm
  examples:
    x: f32[](0.73)
