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
    x: i8[3,3] = input
    ones_like = aten.ones_like.default(x, pin_memory=False)
    return ones_like
  examples:
    x: i8[3,3](-4, 1, -5, -3, 2, 4, -5, 1, -2)
