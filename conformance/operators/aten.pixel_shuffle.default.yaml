version: 1
name: aten.pixel_shuffle.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,2,2] = input
    pixel_shuffle = aten.pixel_shuffle.default(x, 1)
    return pixel_shuffle
  examples:
    x: f32[2,2,2,2](-1.9375, 0.125, -1.1875, -0.6875, 0.125, 0.5, -0.5625, 1.1875, -1, 0.1875, -1.625, -0.125, 0.6875, 1.5, 0.1875, 0.5)
---
version: 1
name: aten.pixel_shuffle.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[9,1,1] = input
    pixel_shuffle = aten.pixel_shuffle.default(x, 3)
    return pixel_shuffle
  examples:
    x: f32[9,1,1](0.6875, 0.75, -1.875, -1.5625, -0.6875, -2, -1.3125, 1.9375, 1.25)
---
version: 1
name: aten.pixel_shuffle.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[18,1,1]{1,18,18} = input
    pixel_shuffle = aten.pixel_shuffle.default(x, 3)
    return pixel_shuffle
  examples:
    x: f32[18,1,1]{1,18,18}(-1.118, 1.638, 0.856, -0.055, -0.359, -1.699, 0.081, 1.388, -0.051, 1.709, 1.589, -1.23, 0.042, -0.413, 1.905, -0.732, 1.976, -0.086)
