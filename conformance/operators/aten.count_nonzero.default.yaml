version: 1
name: aten.count_nonzero.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    count_nonzero = aten.count_nonzero.default(x, None)
    return count_nonzero
  examples:
    x: f32[3,1,4](0.11, -1.416, -1.077, 1.316, 1.139, 1.634, 1.876, 1.948, -0.321, 1.89, 0.813, -1.373)
---
version: 1
name: aten.count_nonzero.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    count_nonzero = aten.count_nonzero.default(x, 1)
    return count_nonzero
  examples:
    x: f32[3,4](-0.125, -1.5625, -0.125, 0.8125, -0.5625, 1.3125, -0.125, -1.9375, 0.625, -0.8125, 1.5625, -1.1875)
---
version: 1
name: aten.count_nonzero.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    count_nonzero = aten.count_nonzero.default(x, 0)
    return count_nonzero
  examples:
    x: f32[3,4](-0.824, 1.453, 1.94, -1.401, 1.15, 0.511, 1.797, -1.973, -1.458, -1.969, -0.669, -0.186)
---
version: 1
name: aten.count_nonzero.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3,1] = input
    count_nonzero = aten.count_nonzero.default(x, -3)
    return count_nonzero
  examples:
    x: f32[3,3,1](1.99, -0.041, 0.415, 1.982, -1.02, -0.765, 0.509, -1.86, -0.362)
---
version: 1
name: aten.count_nonzero.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: i32[4,3] = input
    count_nonzero = aten.count_nonzero.default(x, -2)
    return count_nonzero
  examples:
    x: i32[4,3](-4, -4, -2, -1, -3, -3, 4, -3, 2, 2, -1, 0)
