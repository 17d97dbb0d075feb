version: 1
name: aten.hardtanh.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    hardtanh = aten.hardtanh.default(x, -2.0, -1.0)
    return hardtanh
  examples:
    x: f32[4,3](-1.1875, -1.875, -0.5625, -0.0625, -1.25, -0.6875, 0.4375, 0.25, -1, 1.1875, 0.375, 0.375)
---
version: 1
name: aten.hardtanh.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2] = input
    hardtanh = aten.hardtanh.default(x, 0.0, 6.0)
    return hardtanh
  examples:
    x: f32[3,1,2,2](1.554, 0.463, -0.307, 0.506, 1.475, 1.879, -0.125, -0.414, -0.213, 1.222, -1.081, 1.825)
---
version: 1
name: aten.hardtanh.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    hardtanh = aten.hardtanh.default(x, 0.0, 1.0)
    return hardtanh
  examples:
    x: f32[4,3](-0.398, 1.544, -1.179, 1.616, -1.967, 0.3, 0.992, 0.536, 0.136, -0.078, 1.999, 0.002)
---
version: 1
name: aten.hardtanh.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    hardtanh = aten.hardtanh.default(x, 1.0, 2.0)
    return hardtanh
  examples:
    x: f32[1,4,3](-1.125, -1.6875, -1.8125, -0.5625, -1.25, 1.3125, -1.3125, 1.25, -0.75, -0.375, 0.5625, -1.75)
---
version: 1
name: aten.hardtanh.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[1,4,1,1,3] = input
    hardtanh = aten.hardtanh.default(x, 0.0, 6.0)
    return hardtanh
  examples:
    x: bf16[1,4,1,1,3](1.953125, -0.125, -1.8984375, -0.48632812, 0.57421875, -1.5234375, 1.578125, -0.47265625, -0.30859375, -1.875, -1.875, -1.6171875)
