version: 1
name: aten.unfold.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,3,3] = input
    unfold = aten.unfold.default(x, 1, 1, 1)
    return unfold
  examples:
    x: f32[1,1,3,3](0.826, -0.217, -1.316, 1.564, 1.222, -1.734, -0.791, 0.691, 0.652)
---
version: 1
name: aten.unfold.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    unfold = aten.unfold.default(x, -1, 3, 2)
    return unfold
  examples:
    x: f32[4,3](-0.786, -0.9, 0.631, -0.501, -1.211, -0.03, 1.396, -1.523, 1.078, 1.831, 0.248, 0.086)
---
version: 1
name: aten.unfold.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1] = input
    unfold = aten.unfold.default(x, 2, 1, 3)
    return unfold
  examples:
    x: f32[4,3,1](1.839, 0.735, 0.144, 0.268, 0.279, -1.076, 0.044, 1.102, -0.181, -0.704, -1.801, 1.957)
---
version: 1
name: aten.unfold.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[1,2,2,3] = input
    unfold = aten.unfold.default(x, 0, 1, 1)
    return unfold
  examples:
    x: u8[1,2,2,3](2, 5, 4, 4, 1, 3, 5, 5, 2, 3, 5, 0)
