version: 1
name: aten.movedim.int 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    movedim = aten.movedim.int(x, 0, 1)
    return movedim
  examples:
    x: f32[3,4](1.625, -0.8125, -1.25, -0.1875, -0.5, -1.5, 0.8125, -0.75, -0.375, -0.5, 1.75, 0.5625)
---
version: 1
name: aten.movedim.int 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3] = input
    movedim = aten.movedim.int(x, -3, -2)
    return movedim
  examples:
    x: f32[4,1,3](-0.254, -1.529, 1.417, 1.613, 0.409, -1.656, -1.704, 0.487, -1.949, -0.216, -0.172, 0.252)
---
version: 1
name: aten.movedim.int 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4]{4,4,1} = input
    movedim = aten.movedim.int(x, 2, 2)
    return movedim
  examples:
    x: f32[1,3,4]{4,4,1}(-2, 0.4375, 0.9375, -0.125, -0.75, 1.1875, -0.0625, 1.75, 0.0625, 0, 1.3125, -0.6875)
---
version: 1
name: aten.movedim.int 4
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,4] = input
    movedim = aten.movedim.int(x, -1, 0)
    return movedim
  examples:
    x: i16[3,4](2, 5, 3, 3, 1, 0, -5, 3, 5, -3, 1, -4)
