version: 1
name: aten.hardswish.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    hardswish = aten.hardswish.default(x)
    return hardswish
  examples:
    x: f32[2,3,2](1.882, 1.711, -1.575, -1.172, -1.773, -0.568, -0.084, 0.818, -1.99, 1.777, -0.727, 0.418)
---
version: 1
name: aten.hardswish.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,0,3] = input
    hardswish = aten.hardswish.default(x)
    return hardswish
  examples:
    x: f32[1,0,3]
---
version: 1
name: aten.hardswish.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4,1] = input
    hardswish = aten.hardswish.default(x)
    return hardswish
  examples:
    x: f32[1,3,4,1](28, 0, -28, 56, 28, -28, 0, -56, 84, -56, -28, 56)
