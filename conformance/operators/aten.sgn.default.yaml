version: 1
name: aten.sgn.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3] = input
    sgn = aten.sgn.default(x)
    return sgn
  examples:
    x: f32[1,4,3](0.766, -1.554, 1.553, -0.371, 1.563, -0.941, -1.098, -1.263, -1.375, -1.868, 0.922, -0.916)
---
version: 1
name: aten.sgn.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: i16[3,1,2,2] = input
    sgn = aten.sgn.default(x)
    return sgn
  examples:
    x: i16[3,1,2,2](-4, 1, -3, 2, -5, -4, -3, 5, 1, 5, -1, -5)
---
version: 1
name: aten.sgn.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[4,3] = input
    sgn = aten.sgn.default(x)
    return sgn
  examples:
    x: bf16[4,3](0.1875, -0.25, 0.5, -0.625, -1.5, -0.4375, 1.1875, -0.5, 1.9375, -0.75, 1.625, 0.8125)
