version: 1
name: aten.threshold.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    threshold = aten.threshold.default(x, 0, 0)
    return threshold
  examples:
    x: f32[3,2,2](-1.677, 1.419, -1.802, 0.464, -1.425, 1.937, 1.428, -0.072, -1.973, 0.855, 1.925, 0.68)
---
version: 1
name: aten.threshold.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    threshold = aten.threshold.default(x, 0, 0.5)
    return threshold
  examples:
    x: f32[4,3](-1.5625, 1.1875, 1.375, -0.375, 0.75, 0, -1.3125, -0.0625, -0.625, 1.8125, -1.875, 1.625)
---
version: 1
name: aten.threshold.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3] = input
    threshold = aten.threshold.default(x, 0, 2)
    return threshold
  examples:
    x: f32[1,4,3](0.078, -1.935, -0.471, -1.274, 1.913, 1.39, -0.991, -1.8, 0.186, -1.32, -1.017, -0.872)
---
version: 1
name: aten.threshold.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    threshold = aten.threshold.default(x, 0, -1.0)
    return threshold
  examples:
    x: f32[4,3](1.776, -1.692, 1.264, -1.567, -0.19, 1.29, 1.005, 0.748, 0.003, 1.263, 1.836, 0.916)
---
version: 1
name: aten.threshold.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: i32[3,1,4] = input
    threshold = aten.threshold.default(x, 1, -12)
    return threshold
  examples:
    x: i32[3,1,4](4, -5, -2, -2, -4, -4, -5, 0, -5, -1, -2, -3)
