version: 1
name: aten.upsample_nearest1d.vec 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    upsample_nearest1d = aten.upsample_nearest1d.vec(x, None, [2.0])
    return upsample_nearest1d
  examples:
    x: f32[3,2,2](-1.466, 0.037, 0.04, 1.248, 1.764, -0.013, -1.381, -0.611, -0.946, 0.782, 0.796, -1.481)
---
version: 1
name: aten.upsample_nearest1d.vec 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    upsample_nearest1d = aten.upsample_nearest1d.vec(x, [9], None)
    return upsample_nearest1d
  examples:
    x: f32[2,2,3](-1.375, 1.375, 1.375, 2, -1.1875, -1.3125, 1.75, -0.6875, -2, 0.375, -0.0625, 0.125)
---
version: 1
name: aten.upsample_nearest1d.vec 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    upsample_nearest1d = aten.upsample_nearest1d.vec(x, None, [3.0])
    return upsample_nearest1d
  examples:
    x: f32[3,1,4](-1.5, -2, 2, 0.5, -1.5, 0.5, -0.5, -1.5, -1, 1, 0.5, -1)
