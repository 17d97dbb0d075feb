version: 1
name: aten.adaptive_avg_pool2d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1] = input
    adaptive_avg_pool2d = aten.adaptive_avg_pool2d.default(x, [1, 1])
    return adaptive_avg_pool2d
  examples:
    x: f32[4,3,1](0.975, 1.465, -0.773, 1.833, 0.923, -0.689, 1.591, -1.979, 0.545, 1.506, 0.936, 0.033)
---
version: 1
name: aten.adaptive_avg_pool2d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    adaptive_avg_pool2d = aten.adaptive_avg_pool2d.default(x, [4, 3])
    return adaptive_avg_pool2d
  examples:
    x: f32[2,3,2](0.307, 1.15, 0.146, 1.842, 1.879, -1.696, -0.238, 0.3, 1.22, -0.326, -0.789, 0.847)
---
version: 1
name: aten.adaptive_avg_pool2d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,1,3]{12,1,12,4} = input
    adaptive_avg_pool2d = aten.adaptive_avg_pool2d.default(x, [1, 1])
    return adaptive_avg_pool2d
  examples:
    x: f32[1,4,1,3]{12,1,12,4}(0.792, -1.83, 1.991, 1.028, -1.445, -1.865, -1.515, -0.122, -1.197, 0.521, 0.341, -0.66)
