version: 1
name: aten.mv.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[3] = input
    mv = aten.mv.default(x, y)
    return mv
  examples:
    x: f32[4,3](-0.597, -0.912, 1.197, -0.315, 1.953, -0.393, -0.434, -0.16, 0.816, 1.9, -1.252, -0.051)
    y: f32[3](1.058, 1.893, 1.206)
---
version: 1
name: aten.mv.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[3] = input
    mv = aten.mv.default(x, y)
    return mv
  examples:
    x: f32[4,3](2, -0.5, -0.5, -2, -2, -0.5, -1, 0.5, 1.5, -1.5, -1.5, 1)
    y: f32[3](-112, 112, -112)
---
version: 1
name: aten.mv.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,2] = input
    y: f16[2] = input
    mv = aten.mv.default(x, y)
    return mv
  examples:
    x: f16[3,2](1.6875, 0.8125, 0.5625, 1.625, -0.25, 1.6875)
    y: f16[2](0.6875, 0)
