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
    x: f32[] = input
    _to_copy = aten._to_copy.default(x, dtype=i8)
    return _to_copy
  examples:
    x: f32[](-0.244)
