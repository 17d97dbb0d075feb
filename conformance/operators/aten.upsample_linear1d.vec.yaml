version: 1
name: aten.upsample_linear1d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4] = input
    upsample_linear1d = aten.upsample_linear1d.vec(x, [12], False, None)
    return upsample_linear1d
  examples:
    x: f32[1,3,4](1.583, -0.504, -0.21, 1.996, 0.78, -0.07, 1.551, -1.327, 1.019, 1.65, -1.501, -1.405)
---
version: 1
name: aten.upsample_linear1d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    upsample_linear1d = aten.upsample_linear1d.vec(x, None, True, [2.0])
    return upsample_linear1d
  examples:
    x: f32[3,4,1](-0.659, -0.082, 1.727, 1.659, 1.943, 1.402, 1.966, -1.823, -0.183, 1.771, 1.097, -0.529)
---
version: 1
name: aten.upsample_linear1d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    upsample_linear1d = aten.upsample_linear1d.vec(x, [1], True, None)
    return upsample_linear1d
  examples:
    x: f32[3,2,2](-1.188, 0.556, -0.459, 1.173, -0.05, -0.856, 1.257, -0.839, 0.077, 1.451, 1.216, 1.059)
---
version: 1
name: aten.upsample_linear1d.vec 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    upsample_linear1d = aten.upsample_linear1d.vec(x, [3], True, None)
    return upsample_linear1d
  examples:
    x: f32[3,1,4](56, 0, 56, -28, 84, -84, -28, 0, 56, 112, -56, 28)
