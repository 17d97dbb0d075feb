version: 1
name: aten.full_like.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    full_like = aten.full_like.default(x, 0, pin_memory=False)
    return full_like
  examples:
    x: f32[4,3](0.247, 0.903, 1.324, -1.327, -1.787, 1.258, -0.321, -0.047, 1.752, 0.781, 0.23, 1.521)
---
version: 1
name: aten.full_like.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2] = input
    full_like = aten.full_like.default(x, -5, dtype=i64, pin_memory=False, memory_format=contiguous_format)
    return full_like
  examples:
    x: f32[2,3,2](-0.783, 0.819, -0.977, 0.572, -1.109, 1.405, 0.102, 1.437, -1.74, 1.007, -1.824, -1.745)
---
version: 1
name: aten.full_like.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3] = input
    full_like = aten.full_like.default(x, 0.75, dtype=f32, pin_memory=False, memory_format=preserve_format)
    return full_like
  examples:
    x: f32[2,3](1.5, 1.625, 1.1875, -0.8125, -1.375, 1.9375)
---
version: 1
name: aten.full_like.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    full_like = aten.full_like.default(x, 3, dtype=i8, pin_memory=False)
    return full_like
  examples:
    x: f32[4,3](-2, 0.9375, 1.25, 0.0625, -1.125, 1.1875, -0.625, -0.875, -0.875, -0.875, 1.5625, 1.8125)
---
version: 1
name: aten.full_like.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bool[4,3] = input
    full_like = aten.full_like.default(x, True, pin_memory=False)
    return full_like
  examples:
    x: bool[4,3](1, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1)
