version: 1
name: aten.randn_like.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    randn_like = aten.randn_like.default(x, pin_memory=False)
    return randn_like
  examples:
    x: f32[3,4](-1.25, -0.25, -1, 1.625, 1.625, 0.5625, 0.5, 1.875, 1.1875, 1.75, -0.25, 1.8125)
---
version: 1
name: aten.randn_like.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    randn_like = aten.randn_like.default(x, dtype=f32, pin_memory=False, memory_format=contiguous_format)
    return randn_like
  examples:
    x: f32[3,4](0.5625, -0.5625, 1.3125, -0.0625, 0.125, -0.5, 0.625, 2, 1.75, 0.1875, -0.1875, -1.9375)
---
version: 1
name: aten.randn_like.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2] = input
    randn_like = aten.randn_like.default(x, dtype=f64, pin_memory=False, memory_format=preserve_format)
    return randn_like
  examples:
    x: f32[4,2](0.722, 1.884, -1.354, 1.106, -1.205, 1.134, -0.093, -1.402)
---
version: 1
name: aten.randn_like.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1] = input
    randn_like = aten.randn_like.default(x, dtype=f16, pin_memory=False)
    return randn_like
  examples:
    x: f32[3,1,4,1](1.4375, 1.375, -0.625, 1.8125, 1.75, -0.375, 1.1875, 1.9375, -0.9375, -0.875, 1.3125, 0.8125)
---
version: 1
name: aten.randn_like.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    randn_like = aten.randn_like.default(x, pin_memory=False)
    return randn_like
  examples:
    x: f32[](-0.585)
