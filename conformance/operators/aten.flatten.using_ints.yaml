version: 1
name: aten.flatten.using_ints 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    flatten = aten.flatten.using_ints(x, 0)
    return flatten
  examples:
    x: f32[3,4](-1.0625, -1.6875, 0.375, -1.5, -1.875, 0.5, -1.0625, 0, 0.875, -0.5625, -0.8125, 0.25)
---
version: 1
name: aten.flatten.using_ints 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,3,4] = input
    flatten = aten.flatten.using_ints(x, -1, 3)
    return flatten
  examples:
    x: f32[1,1,3,4](-1.382, -1.985, 0.197, 0.34, 0.116, -1.411, 0.467, 0.563, 1.915, 1.912, 1.426, 1.279)
---
version: 1
name: aten.flatten.using_ints 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,4] = input
    flatten = aten.flatten.using_ints(x, 1, 1)
    return flatten
  examples:
    x: f32[2,4](1.5625, 1.6875, -1.3125, 0.1875, 1.875, -0.3125, -1.9375, 0.25)
---
version: 1
name: aten.flatten.using_ints 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4] = input
    flatten = aten.flatten.using_ints(x, 2)
    return flatten
  examples:
    x: f32[1,3,4](0.029, 0.281, 0.386, -0.415, 0.489, 0.029, -0.064, -1.845, -0.328, 0.488, -1.641, -0.756)
---
version: 1
name: aten.flatten.using_ints 5
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,3] = input
    flatten = aten.flatten.using_ints(x, 0)
    return flatten
  examples:
    x: i16[3,3](-4, -2, 2, -5, 4, 3, 3, 3, -4)
