version: 1
name: aten.ones.default 1
system: operators
tags: [operators]
program:
  graph: |
    ones = aten.ones.default([1], device=device("cpu"), pin_memory=False)
    return ones
---
version: 1
name: aten.ones.default 2
system: operators
tags: [operators]
program:
  graph: |
    ones = aten.ones.default([4, 3], dtype=f16, device=device("cpu"), pin_memory=False)
    return ones
---
version: 1
name: aten.ones.default 3
system: operators
tags: [operators]
program:
  graph: |
    ones = aten.ones.default([], dtype=f32, device=device("cpu"), pin_memory=False)
    return ones
---
version: 1
name: aten.ones.default 4
system: operators
tags: [operators]
program:
  graph: |
    ones = aten.ones.default([3, 4, 1], dtype=i64, device=device("cpu"), pin_memory=False)
    return ones
---
version: 1
name: aten.ones.default 5
system: operators
tags: [operators]
program:
  graph: |
    ones = aten.ones.default([4, 2, 0], device=device("cpu"), pin_memory=False)
    return ones
