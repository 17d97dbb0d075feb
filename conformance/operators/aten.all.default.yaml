version: 1
name: aten.all.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    all_1 = aten.all.default(x)
    return all_1
  examples:
    x: f32[3,4](0.6875, 1, 0.1875, -0.4375, -0.5, -0.75, 0.875, -1.125, -0.6875, -0.125, -1.9375, -0.75)
---
version: 1
name: aten.all.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1,1]{3,1,3,3} = input
    all_1 = aten.all.default(x)
    return all_1
  examples:
    x: f32[4,3,1,1]{3,1,3,3}(-0.0625, -0.875, 0.125, -1.9375, -1.5625, 1.4375, 1.4375, 1.75, -0.875, 1.75, -1.75, -2)
---
version: 1
name: aten.all.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f64[3,1,2,4]{8,1,4,1} = input
    all_1 = aten.all.default(x)
    return all_1
  examples:
    x: f64[3,1,2,4]{8,1,4,1}(-1.002, -0.073, 0.834, -1.377, 1.642, 1.915, -0.797, -0.134, 0.942, -1.3, 0.633, 0.777, 1.521, -0.361, 0.58, 0.315, 0.293, 0.363, 1.414, 0.685, -1.353, 1.536, -1.702, -0.979)
