version: 1
name: aten.rand.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    rand = aten.rand.default([1], device=device("cpu"), pin_memory=False)
    return rand
---
version: 1
name: aten.rand.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    rand = aten.rand.default([3, 4], dtype=f16, device=device("cpu"), pin_memory=False)
    return rand
  examples:
    x: f32[3,4](-1.066, -1.645, -1.705, 1.599, 0.676, 1.816, 1.634, -0.429, -0.046, 1.737, 1.845, -1.793)
---
version: 1
name: aten.rand.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    rand = aten.rand.default([], dtype=f32, device=device("cpu"), pin_memory=False)
    return rand
---
version: 1
name: aten.rand.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    rand = aten.rand.default([3, 4, 1], dtype=f64, device=device("cpu"), pin_memory=False)
    return rand
---
version: 1
name: aten.rand.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    rand = aten.rand.default([2, 0, 2], device=device("cpu"), pin_memory=False)
    return rand
