version: 1
name: aten.full.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    full = aten.full.default([4, 3], 0, device=device("cpu"), pin_memory=False)
    return full
---
version: 1
name: aten.full.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    full = aten.full.default([], 3, dtype=f32, device=device("cpu"), pin_memory=False)
    return full
---
version: 1
name: aten.full.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4]{1,3} = input
    full = aten.full.default([3, 4], True, dtype=bool, device=device("cpu"), pin_memory=False)
    return full
  examples:
    x: f32[3,4]{1,3}(-1.375, 0.25, -0.125, -1.5625, 0.5625, 1.375, 0.0625, 1, -0.5625, 1.0625, 0.4375, 0.0625)
---
version: 1
name: aten.full.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    full = aten.full.default([4, 4], 0.25, dtype=f64, device=device("cpu"), pin_memory=False)
    return full
---
version: 1
name: aten.full.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,1,4,1]{16,4,4,1,16} = input
    full = aten.full.default([1, 4, 1, 4, 1], -1, dtype=i64, device=device("cpu"), pin_memory=False)
    return full
  examples:
    x: f32[1,4,1,4,1]{16,4,4,1,16}(0.875, -0.5625, 1.625, 0.6875, -0.5625, 1.25, -1.5, -1.625, -1.3125, 1.375, 0.25, 0.25, -1.8125, 0.0625, -0.1875, 0.875)
---
version: 1
name: aten.full.default 6
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,3,1] = input
    full = aten.full.default([1, 1, 4, 3, 1], 1, dtype=bf16, device=device("cpu"), pin_memory=False)
    return full
  examples:
    x: f32[1,1,4,3,1](-0.257, 0.842, -0.541, -0.681, -1.638, -0.988, -1.217, -1.41, 0.829, 1.06, -1.254, -1.974)
---
version: 1
name: aten.full.default 7
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,2,1] = input
    full = aten.full.default([2, 3, 2, 1], 2, dtype=i32, device=device("cpu"), pin_memory=False)
    return full
  examples:
    x: f32[2,3,2,1](-1.5, -0.1875, -0.4375, 0.25, 0.0625, -1.3125, -1.125, -2, 1.625, 0.0625, -0.125, 1.875)
---
version: 1
name: aten.full.default 8
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    full = aten.full.default([2, 0, 4], 1, device=device("cpu"), pin_memory=False)
    return full
