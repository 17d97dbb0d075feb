version: 1
name: aten.all.dims 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    all_1 = aten.all.dims(x, None)
    return all_1
  examples:
    x: f32[2,3,2](0.989, 0.276, -0.853, -1.752, 1.828, -1.152, 0.948, 1.834, -0.333, -0.523, 1.204, -0.323)
---
version: 1
name: aten.all.dims 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,4,2] = input
    all_1 = aten.all.dims(x, [0, 1, 2], True)
    return all_1
  examples:
    x: f32[2,4,2](1.6875, 0.125, 1.875, 0.0625, 1.3125, -1.25, -1.5625, -1, -1.25, -1.5, -0.1875, -1.8125, 0.375, -1.625, -1.375, -0.9375)
---
version: 1
name: aten.all.dims 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    all_1 = aten.all.dims(x, [-2, -1])
    return all_1
  examples:
    x: f32[4,3](1.75, -1.125, -1.5, 0.3125, -0.5625, -1.75, 0.3125, 0, 0, -0.25, 0.9375, -0.375)
---
version: 1
name: aten.all.dims 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[0,2,1] = input
    all_1 = aten.all.dims(x, None)
    return all_1
  examples:
    x: f32[0,2,1]
