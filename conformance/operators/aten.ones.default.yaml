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
    x: f32[4,1,3,1] = input
    ones = aten.ones.default([4, 1, 3, 1], dtype=i16, device=device("cpu"), pin_memory=False)
    return ones
  examples:
    x: f32[4,1,3,1](1.295, 1.974, -0.435, -0.747, 0.094, 1.208, 1.641, 0.575, 1.294, -0.904, -0.314, -1.632)
---
version: 1
name: aten.ones.default 6
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    ones = aten.ones.default([2, 2, 3], dtype=i32, device=device("cpu"), pin_memory=False)
    return ones
  examples:
    x: f32[2,2,3](-0.368, -0.416, -1.185, -1.651, 1.387, 0.792, 0.716, -1.582, -0.328, 1.107, 1.798, -1.761)
---
version: 1
name: aten.ones.default 7
system: operators
tags: [operators]
program:
  graph: |
    ones = aten.ones.default([2, 2, 3], dtype=f64, device=device("cpu"), pin_memory=False)
    return ones
---
version: 1
name: aten.ones.default 8
system: operators
tags: [operators]
program:
  graph: |
    ones = aten.ones.default([4, 2, 0], device=device("cpu"), pin_memory=False)
    return ones
