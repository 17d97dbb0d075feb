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
    x: f32[3,4] = input
    zeros = aten.zeros.default([3, 4], dtype=bf16, device=device("cpu"), pin_memory=False)
    return zeros
  examples:
    x: f32[3,4](0.071, -1.643, 0.939, 0.329, 0.486, 0.323, -0.337, -0.44, 1.52, 0.125, 0.631, -1.147)
---
version: 1
name: aten.zeros.default 6
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[2,1,3,2] = input
    zeros = aten.zeros.default([2, 1, 3, 2], dtype=f64, device=device("cpu"), pin_memory=False)
    return zeros
  examples:
    x: bf16[2,1,3,2](1.125, -1.625, 0.25, 0.0625, -2, 1.4375, -1.125, -1.75, 1.0625, -0.25, 1.125, -1.1875)
---
version: 1
name: aten.zeros.default 7
system: operators
tags: [operators]
program:
  graph: |
    zeros = aten.zeros.default([2, 2, 3], dtype=i16, device=device("cpu"), pin_memory=False)
    return zeros
---
version: 1
name: aten.zeros.default 8
system: operators
tags: [operators]
program:
  graph: |
    zeros = aten.zeros.default([0], dtype=i8, device=device("cpu"), pin_memory=False)
    return zeros
