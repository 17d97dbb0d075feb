version: 1
name: aten._to_copy.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3] = input
    _to_copy = aten._to_copy.default(x, dtype=f32)
    return _to_copy
  examples:
    x: f32[1,2,2,3](0.5, 0.25, 0.125, 1.625, -0.25, 1.5, -0.5, -0.75, -0.1875, 1.5, -1.25, 1)
---
version: 1
name: aten._to_copy.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,4] = input
    _to_copy = aten._to_copy.default(x, dtype=i16, memory_format=contiguous_format)
    return _to_copy
  examples:
    x: f32[2,2,4](-0.625, 1.375, 0.1875, -2, -1.1875, -0.4375, 0.375, 1.5625, -0.5, -0.75, 1.4375, 1.1875, -1.1875, 1.8125, 0.3125, 1.5)
---
version: 1
name: aten._to_copy.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,3,1]{3,1,1,1} = input
    _to_copy = aten._to_copy.default(x, dtype=i32, memory_format=channels_last)
    return _to_copy
  examples:
    x: f32[2,1,3,1]{3,1,1,1}(1.144, 1.299, 1.803, -0.918, 1.9, 1.057)
---
version: 1
name: aten._to_copy.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    _to_copy = aten._to_copy.default(x, dtype=bf16, memory_format=preserve_format)
    return _to_copy
  examples:
    x: f32[3](-0.704, -1.722, -1.473)
---
version: 1
name: aten._to_copy.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    _to_copy = aten._to_copy.default(x, dtype=f16)
    return _to_copy
  examples:
    x: f32[3,4](1.455, 0.439, 1.309, 1.842, -1.464, 0.837, -0.805, 0.148, 1.383, 1.811, 1.822, 1.518)
---
version: 1
name: aten._to_copy.default 6
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4] = input
    _to_copy = aten._to_copy.default(x, dtype=f64, memory_format=contiguous_format)
    return _to_copy
  examples:
    x: f32[4,4](0.189, 1.558, -0.846, 0.743, 0.633, -0.616, -0.055, 1.827, -1.709, -0.944, 0.885, -1.64, -0.212, -0.882, -1.792, -1.79)
---
version: 1
name: aten._to_copy.default 7
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,4] = input
    _to_copy = aten._to_copy.default(x, dtype=bool)
    return _to_copy
  examples:
    x: f32[4,4](-1.5625, 1.5625, -1.25, 0.75, -0.6875, -0.4375, -1.5625, 1.6875, -1.8125, -1.1875, 0.6875, -1.3125, -1.8125, -1.875, 0.125, -0.75)
---
version: 1
name: aten._to_copy.default 8
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    _to_copy = aten._to_copy.default(x, dtype=i8)
    return _to_copy
  examples:
    x: f32[](-0.244)
