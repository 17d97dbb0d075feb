version: 1
name: aten.stack.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    stack = aten.stack.default([y, x])
    return stack
  examples:
    x: f32[4,3](-1.319, -1.66, 1.878, 0.59, 0.488, -1.592, 0.549, -0.942, -1.279, 0.356, 1.863, -0.22)
    y: f32[4,3](-1.625, -2, 0.4375, -0.1875, -1.0625, 1.4375, 1.125, -0.25, 0, -0.625, 1.75, 0.625)
---
version: 1
name: aten.stack.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    y: f32[3,2,2] = input
    z: f32[3,2,2] = input
    stack = aten.stack.default([z, x, y], 2)
    return stack
  examples:
    x: f32[3,2,2](0.328, 1.812, -1.788, -0.64, -0.305, 1.265, 1.747, -0.066, 1.957, -0.084, -1.184, -0.793)
    y: f32[3,2,2](-0.6875, -1.5, -1.625, -0.75, -0.4375, -1.6875, 0.0625, 0, 1.625, -1.375, -1, 0.875)
    z: f32[3,2,2](-0.1875, 0.5625, -1.5625, 1.875, -1.0625, 1.1875, -1.3125, 1.5, 0.4375, -0.3125, -0.625, 1.9375)
---
version: 1
name: aten.stack.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,1,3]{3,1,3,1} = input
    y: f32[4,1,1,3] = input
    stack = aten.stack.default([x, y], -1)
    return stack
  examples:
    x: f32[4,1,1,3]{3,1,3,1}(0.576, -1.38, 1.539, -1.594, -1.411, 1.12, -0.22, 1.463, 0.37, -0.092, 0.446, 1.523)
    y: f32[4,1,1,3](-0.229, 0.042, 1.449, -1.047, 0.388, 1.064, -1.918, -0.717, 1.42, -0.582, -1.728, 0.993)
---
version: 1
name: aten.stack.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    y: f32[4,4] = input
    stack = aten.stack.default([x, y], 1)
    return stack
  examples:
    x: f32[4,4](1.0625, 2, 0.5625, 1.375, -0.8125, 0.75, -0.75, -1.6875, 1.1875, -0.5625, 0.3125, -1.875, 1.4375, -0.5625, -2, -0.4375)
    y: f32[4,4](1.3125, -1.4375, 1.6875, 1.375, 0.375, 0.0625, 1, 0.5, -0.0625, -0.875, -0.5625, 1.1875, -1.4375, 0.5625, -1, 1.25)
---
version: 1
name: aten.stack.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    y: f32[] = input
    stack = aten.stack.default([x, y])
    return stack
  examples:
    x: f32[](-0.435)
    y: f32[](-0.625)
