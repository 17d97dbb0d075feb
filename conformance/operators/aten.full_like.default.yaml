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
    x: f32[2,2,2,2] = input
    full_like = aten.full_like.default(x, 1, dtype=f16, pin_memory=False, memory_format=channels_last)
    return full_like
  examples:
    x: f32[2,2,2,2](0.875, 0.6875, -1.9375, -0.4375, 0.875, -0.9375, -0.25, 0.5625, 1.4375, -1.1875, -1.1875, -0.75, 0.6875, 0.8125, -0.75, 0.625)
---
version: 1
name: aten.full_like.default 6
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3,4] = input
    full_like = aten.full_like.default(x, True, dtype=bool, pin_memory=False)
    return full_like
  examples:
    x: f32[1,4,3,4](1.125, 1.375, 0.125, -0.9375, -1.75, -0.0625, -1.375, -0.6875, -0.5, 0.75, 1.5625, 0.25, 0.9375, 0.9375, -0.375, -0.75, 0.625, 1.5625, -1.875, -1.9375, 1.1875, 0.3125, -0.75, 1.8125, -0.625, -0.25, 1.125, 0.5625, -1, -2, -0.6875, -1.0625, 1.375, 0.9375, -1.6875, 1.125, 1.25, 0.9375, 1.5, -0.9375, 1.4375, -1.375, 1.875, 0.375, -1.4375, 0.0625, 0.625, 0.6875)
---
version: 1
name: aten.full_like.default 7
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    full_like = aten.full_like.default(x, -0.9, dtype=bf16, pin_memory=False)
    return full_like
  examples:
    x: f32[4,3](1.8125, -0.5, 0.8125, -1.4375, 1.75, -0.625, 0.5, -0.5, 1.1875, -0.8125, -1.25, -1.5625)
---
version: 1
name: aten.full_like.default 8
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
