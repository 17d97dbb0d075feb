version: 1
name: aten.var.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    var = aten.var.default(x)
    return var
  examples:
    x: f32[2,3,2](-0.138, 1.486, 1.737, 0.219, 0.291, 0.67, -1.535, -1.426, 0.476, -1.746, -1.935, 0.865)
---
version: 1
name: aten.var.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    var = aten.var.default(x, False)
    return var
  examples:
    x: f32[3,4](-1.281, 1.512, 0.727, 0.963, 1.669, 1.93, -0.848, 1.72, -1.295, 0.413, -1.807, 0.792)
---
version: 1
name: aten.var.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,3] = input
    var = aten.var.default(x, False)
    return var
  examples:
    x: f16[3,3](-1.375, -1.875, -2, 1.25, 0.5625, 1, 0.75, 0.1875, -1.25)
