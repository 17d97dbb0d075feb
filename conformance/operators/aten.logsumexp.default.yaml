version: 1
name: aten.logsumexp.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4]{4,12,1} = input
    logsumexp = aten.logsumexp.default(x, [1])
    return logsumexp
  examples:
    x: f32[3,1,4]{4,12,1}(-0.218, -0.742, -0.413, -1.678, -0.7, 0.576, 1.769, 1.637, -1.971, -1.14, -1.19, -1.8)
---
version: 1
name: aten.logsumexp.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,2,2]{4,1,2,1} = input
    logsumexp = aten.logsumexp.default(x, [-2, -3, 3, 0], True)
    return logsumexp
  examples:
    x: f32[3,1,2,2]{4,1,2,1}(-2, -0.9375, 0.75, 0.3125, -1.5625, 0, -0.875, -1.4375, 1.625, -0.1875, -1.625, 1.3125)
---
version: 1
name: aten.logsumexp.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    logsumexp = aten.logsumexp.default(x, [-1])
    return logsumexp
  examples:
    x: f32[](1.304)
