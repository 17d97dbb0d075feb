version: 1
name: aten.prelu.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    y: f32[4] = input
    prelu = aten.prelu.default(x, y)
    return prelu
  examples:
    x: f32[4,4](1.5, -0.0625, 1.5, -1.5625, -1.8125, -1.3125, 0.0625, 0.125, 1.5625, -0.4375, 1.625, 0.75, 1.625, 1.125, -0.1875, -0.0625)
    y: f32[4](1.9375, -1.625, -0.9375, -1.5)
---
version: 1
name: aten.prelu.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,1,3]{6,1,6,2} = input
    y: f32[1] = input
    prelu = aten.prelu.default(x, y)
    return prelu
  examples:
    x: f32[1,2,1,3]{6,1,6,2}(1.65, -0.169, -1.119, 0.941, -1.569, 1.634)
    y: f32[1](-1.125)
---
version: 1
name: aten.prelu.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[3,2] = input
    y: bf16[2] = input
    prelu = aten.prelu.default(x, y)
    return prelu
  examples:
    x: bf16[3,2](-1.9375, -0.5, 1.625, 0.0625, -0.5, -0.875)
    y: bf16[2](0, 1.3125)
