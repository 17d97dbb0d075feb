version: 1
name: aten.xlogy.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    xlogy = aten.xlogy.Tensor(x, y)
    return xlogy
  examples:
    x: f32[4,3](1.25, -0.1875, 1.75, -1.375, 0.25, -0.75, -0.3125, -0.125, -1.75, -0.6875, 0.6875, 1.8125)
    y: f32[4,3](1.6875, 0.375, 1.75, 1.9375, 0.75, 1.375, 0.375, 1.8125, 1.8125, 0.5625, 1.3125, 1.875)
---
version: 1
name: aten.xlogy.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,3] = input
    y: f32[1,1,3] = input
    xlogy = aten.xlogy.Tensor(x, y)
    return xlogy
  examples:
    x: f32[2,1,3](-1.122, -0.143, -0.893, 1.68, 0.035, -1.039)
    y: f32[1,1,3](1.021, 0.143, 1.182)
---
version: 1
name: aten.xlogy.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,1] = input
    y: f32[] = input
    xlogy = aten.xlogy.Tensor(x, y)
    return xlogy
  examples:
    x: f32[1,3,1](-1.729, -1.663, 1.788)
    y: f32[](1.173)
