version: 1
name: aten.flip.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    flip = aten.flip.default(x, [1, 0])
    return flip
  examples:
    x: f32[1,4,3](-1.8125, 0.4375, 0.8125, 0.4375, -1.625, -1.0625, -1.25, 0, 0.25, -1.6875, -0.875, -0.4375)
---
version: 1
name: aten.flip.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,1,2,3] = input
    flip = aten.flip.default(x, [-2, 4])
    return flip
  examples:
    x: f32[1,2,1,2,3](-1.012, 1.693, -1.227, 0.961, -1.75, 1.802, 1.089, 1.697, -0.169, -0.557, -0.085, -0.403)
---
version: 1
name: aten.flip.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,3] = input
    flip = aten.flip.default(x, [-1, -2])
    return flip
  examples:
    x: i16[4,3](5, 3, -4, 2, 5, -2, 1, -5, -3, 1, 5, 0)
