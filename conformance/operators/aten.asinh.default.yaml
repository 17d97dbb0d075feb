version: 1
name: aten.asinh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    asinh = aten.asinh.default(x)
    return asinh
  examples:
    x: f32[4,3](-1.89, 0.735, 0.722, -1.12, -0.381, -0.435, 0.302, -0.424, -1.871, 1.855, -1.047, -1.455)
---
version: 1
name: aten.asinh.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[1,4,3] = input
    asinh = aten.asinh.default(x)
    return asinh
  examples:
    x: bf16[1,4,3](-1.625, 0.85546875, -1.3828125, -1.21875, -1.09375, 0.78515625, -1.21875, -0.23339844, 1.75, -0.9609375, 0.80859375, 1.0703125)
---
version: 1
name: aten.asinh.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3,1,1] = input
    asinh = aten.asinh.default(x)
    return asinh
  examples:
    x: f32[4,1,3,1,1](-1.5, 0.5, 2, -1.5, 0, -1, -2, 0, 2, 0, -1, 0)
