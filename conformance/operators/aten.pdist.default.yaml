version: 1
name: aten.pdist.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    pdist = aten.pdist.default(x)
    return pdist
  examples:
    x: f32[4,3](1.5, -1.5, -1.1875, 1, 0.1875, -0.0625, 1.375, -0.8125, -0.1875, 0.125, -0.0625, -1.5625)
---
version: 1
name: aten.pdist.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    pdist = aten.pdist.default(x, inf)
    return pdist
  examples:
    x: f32[4,3](-1.576, 1.731, 1.552, 1.184, -0.922, 0.735, -0.326, -0.526, -1.374, 1.953, 0.844, -0.001)
---
version: 1
name: aten.pdist.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    pdist = aten.pdist.default(x, 1.0)
    return pdist
  examples:
    x: f32[4,3](1.5, -0.5625, 0.625, 1.4375, -1.0625, 0.375, 0.4375, 1.375, 1.4375, 1, -0.875, -1.9375)
---
version: 1
name: aten.pdist.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    pdist = aten.pdist.default(x, 3.0)
    return pdist
  examples:
    x: f32[3,4](1.4375, 0.4375, -1.0625, -0.3125, -1, 0.1875, -1.5, -0.625, 0.625, -0.1875, -0.875, -1.25)
---
version: 1
name: aten.pdist.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f64[4,3] = input
    pdist = aten.pdist.default(x)
    return pdist
  examples:
    x: f64[4,3](-1.938, -1.002, -1.276, 0.289, -0.056, 1.212, -0.911, -0.415, -1.768, -0.796, -0.211, 0.574)
