version: 1
name: aten.unsqueeze.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    unsqueeze = aten.unsqueeze.default(x, 0)
    return unsqueeze
  examples:
    x: f32[4,3](1.399, -0.287, -0.245, 1.554, 1.589, 0.726, 1.567, -1.233, -1.508, -1.959, 0.646, 1.01)
---
version: 1
name: aten.unsqueeze.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    unsqueeze = aten.unsqueeze.default(x, -1)
    return unsqueeze
  examples:
    x: f32[4,3](0, 0.5, -1.25, -0.6875, -1.5, 0, -2, -0.375, 0.25, 1.3125, -1.625, -1.6875)
---
version: 1
name: aten.unsqueeze.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,2,2] = input
    unsqueeze = aten.unsqueeze.default(x, 2)
    return unsqueeze
  examples:
    x: f32[1,4,2,2](-1.375, 0.875, -1.375, 0.5, -0.3125, 1.5, -1.0625, 1, 0.875, -2, -1.75, -0.875, 1.5625, -0.5625, -0.0625, -0.8125)
---
version: 1
name: aten.unsqueeze.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,0] = input
    unsqueeze = aten.unsqueeze.default(x, -2)
    return unsqueeze
  examples:
    x: f32[1,0]
