version: 1
name: aten.zeros.default 1
system: operators
tags: [operators]
program:
  graph: |
    zeros = aten.zeros.default([1], device=device("cpu"), pin_memory=False)
    return zeros
---
version: 1
name: aten.zeros.default 2
system: operators
tags: [operators]
program:
  graph: |
    zeros = aten.zeros.default([3, 4], dtype=u8, device=device("cpu"), pin_memory=False)
    return zeros
---
version: 1
name: aten.zeros.default 3
system: operators
tags: [operators]
program:
  graph: |
    zeros = aten.zeros.default([], dtype=f32, device=device("cpu"), pin_memory=False)
    return zeros
---
version: 1
name: aten.zeros.default 4
system: operators
tags: [operators]
program:
  graph: |
    zeros = aten.zeros.default([3, 4], dtype=f16, device=device("cpu"), pin_memory=False)
    return zeros
---
version: 1
name: aten.zeros.default 5
system: operators
tags: [operators]
program:
  graph: |
    zeros = aten.zeros.default([0], dtype=i8, device=device("cpu"), pin_memory=False)
    return zeros
