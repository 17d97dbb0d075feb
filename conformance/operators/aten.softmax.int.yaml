version: 1
name: aten.softmax.int 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    softmax = aten.softmax.int(x, 0)
    return softmax
  examples:
    x: f32[3,4,1](-1.4375, 1.6875, 0.875, 1.5, -0.0625, -1.625, 0.3125, -0.5, -1.3125, -0.875, -1, 1.875)
---
version: 1
name: aten.softmax.int 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    softmax = aten.softmax.int(x, -1, f64)
    return softmax
  examples:
    x: f32[4,3](-1.093, 1.034, -1.252, 1.327, 0.192, 1.165, 0.27, 1.86, 1.574, -0.26, -0.296, 1.756)
---
version: 1
name: aten.softmax.int 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,2,2]{4,1,2,1} = input
    softmax = aten.softmax.int(x, 3, f32)
    return softmax
  examples:
    x: f32[4,1,2,2]{4,1,2,1}(-1.125, -0.9375, -1.4375, 0.125, -1.5625, -0.375, 1.75, -1.25, -0.1875, -0.0625, -0.5625, -1.125, -0.5, -0.3125, 1.25, -1.8125)
---
version: 1
name: aten.softmax.int 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    softmax = aten.softmax.int(x, -1)
    return softmax
  examples:
    x: f32[](-1.375)
