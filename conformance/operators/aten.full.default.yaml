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
    full = aten.full.default([2, 0, 4], 1, device=device("cpu"), pin_memory=False)
    return full
