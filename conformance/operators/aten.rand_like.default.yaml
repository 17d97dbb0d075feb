version: 1
name: aten.rand_like.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    rand_like = aten.rand_like.default(x, pin_memory=False)
    return rand_like
  examples:
    x: f32[3,2,2](0.986, -0.965, 0.842, -1.848, 0.59, 0.163, -1.661, 0.597, 0.388, -1.83, -1.651, 1.672)
---
version: 1
name: aten.rand_like.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    rand_like = aten.rand_like.default(x, dtype=f16, pin_memory=False, memory_format=contiguous_format)
    return rand_like
  examples:
    x: f32[3,4](-1.674, 1.361, 0.963, -1.112, 1.928, -1.875, 1.816, -1.647, -0.841, -0.023, 1.586, 1.343)
---
version: 1
name: aten.rand_like.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    rand_like = aten.rand_like.default(x, dtype=f32, pin_memory=False, memory_format=preserve_format)
    return rand_like
  examples:
    x: f32[4,3](1.4375, -0.9375, -0.25, -1.8125, 0.25, -0.9375, 0.625, 0.5625, 1.5, -2, -0.1875, -0.3125)
---
version: 1
name: aten.rand_like.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,4,1] = input
    rand_like = aten.rand_like.default(x, dtype=f64, pin_memory=False, memory_format=channels_last)
    return rand_like
  examples:
    x: f32[1,4,4,1](-0.52, 1.614, 1.256, -1.681, -0.657, 0.972, 1.976, 0.611, 0.714, 1.171, -1.836, -0.639, 1.883, -1.765, -1.52, -1.358)
---
version: 1
name: aten.rand_like.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[4,3] = input
    rand_like = aten.rand_like.default(x, dtype=f32, pin_memory=False)
    return rand_like
  examples:
    x: f16[4,3](-0.55615234, -1.7724609, -0.85009766, 0.020996094, 0.5361328, -1.7607422, 1.5263672, -0.8691406, 0.84277344, 0.24304199, -0.25195312, 1.8300781)
