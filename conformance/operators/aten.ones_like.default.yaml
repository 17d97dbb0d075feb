version: 1
name: aten.ones_like.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    ones_like = aten.ones_like.default(x, pin_memory=False)
    return ones_like
  examples:
    x: f32[4,3](-0.637, -0.22, -0.635, 1.663, -1.629, 0.183, -0.942, -0.998, 0.073, 0.755, 0.681, -0.666)
---
version: 1
name: aten.ones_like.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    ones_like = aten.ones_like.default(x, dtype=f32, pin_memory=False, memory_format=contiguous_format)
    return ones_like
  examples:
    x: f32[3,4](-1.875, 1.272, 1.424, 0.682, -0.919, -1.798, -0.992, -0.144, -1.567, 1.49, 0.633, -0.123)
---
version: 1
name: aten.ones_like.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1] = input
    ones_like = aten.ones_like.default(x, dtype=i64, pin_memory=False, memory_format=preserve_format)
    return ones_like
  examples:
    x: f32[2,1](0.875, -1.875)
---
version: 1
name: aten.ones_like.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    ones_like = aten.ones_like.default(x, dtype=i16, pin_memory=False)
    return ones_like
  examples:
    x: f32[3,4](1.78, -0.198, -0.701, 0.648, 0.024, 1.375, 0.964, 0.007, -1.599, 1.506, -0.785, 0.132)
---
version: 1
name: aten.ones_like.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,4,1] = input
    ones_like = aten.ones_like.default(x, pin_memory=False, memory_format=channels_last)
    return ones_like
  examples:
    x: f32[1,2,4,1](-0.627, -1.595, 1.357, 1.675, 0.163, 0.56, 1.033, -0.977)
---
version: 1
name: aten.ones_like.default 6
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4,2] = input
    ones_like = aten.ones_like.default(x, dtype=u8, pin_memory=False)
    return ones_like
  examples:
    x: f32[4,4,2](1.8125, -1.75, 0, 0.8125, -1.875, 0.75, 0.875, -1.8125, -1.6875, -0.75, -0.625, -1.5, -1.3125, 1.5625, 0.9375, 2, 0.125, -1, 0.125, -1.6875, 0.3125, 1.25, -0.4375, -0.8125, -1.8125, 0.625, -1.3125, 1.125, 0, 1, 0.3125, 0.125)
---
version: 1
name: aten.ones_like.default 7
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,3] = input
    ones_like = aten.ones_like.default(x, dtype=f16, pin_memory=False)
    return ones_like
  examples:
    x: f32[3,1,4,3](-1.0625, -1.5, -0.25, 1.3125, -0.3125, -1.5, 0.9375, -0.5, -1.25, 1.875, 1.5, 0, 1.3125, -1.625, -1.25, 2, -0.0625, 1.375, 0.6875, 0.75, -1.125, -1.375, 0.1875, 0.3125, 1.3125, -1.4375, -1.25, 0.1875, -1.6875, 0, 1.375, 0.25, 0.625, -1.625, -1.875, -0.4375)
---
version: 1
name: aten.ones_like.default 8
system: operators
tags: [operators]
program:
  graph: |
    x: i8[3,3] = input
    ones_like = aten.ones_like.default(x, pin_memory=False)
    return ones_like
  examples:
    x: i8[3,3](-4, 1, -5, -3, 2, 4, -5, 1, -2)
