version: 1
name: aten.detach.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    detach = aten.detach.default(x)
    return detach
  examples:
    x: f32[2,3,2](-1.375, 1.3125, -1.9375, 0.6875, 0.5, 1.125, 1.75, 0.4375, 0.1875, -1.1875, -0.1875, 0.75)
---
version: 1
name: aten.detach.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: u8[4,4] = input
    detach = aten.detach.default(x)
    return detach
  examples:
    x: u8[4,4](4, 1, 4, 0, 4, 3, 0, 0, 1, 0, 5, 2, 5, 4, 5, 5)
---
version: 1
name: aten.detach.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: i32[1,1,2,3]{6,1,3,1} = input
    detach = aten.detach.default(x)
    return detach
  examples:
    x: i32[1,1,2,3]{6,1,3,1}(5, 0, 2, -5, 0, 4)
