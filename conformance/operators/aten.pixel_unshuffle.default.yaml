version: 1
name: aten.pixel_unshuffle.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,2,2] = input
    pixel_unshuffle = aten.pixel_unshuffle.default(x, 1)
    return pixel_unshuffle
  examples:
    x: f32[2,2,2,2](-1.454, 0.217, 1.551, -1.177, -0.374, 1.701, 0.1, -1.541, 0.637, 1.182, 1.059, 0.789, 1.433, 1.476, -1.882, -0.835)
---
version: 1
name: aten.pixel_unshuffle.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,3,3]{9,1,3,1} = input
    pixel_unshuffle = aten.pixel_unshuffle.default(x, 3)
    return pixel_unshuffle
  examples:
    x: f32[1,1,3,3]{9,1,3,1}(0.125, -0.6875, 1.375, 1.6875, 1.3125, 0.125, -1.3125, 0.4375, 0.8125)
---
version: 1
name: aten.pixel_unshuffle.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[2,1,2,2] = input
    pixel_unshuffle = aten.pixel_unshuffle.default(x, 2)
    return pixel_unshuffle
  examples:
    x: bf16[2,1,2,2](-0.2421875, -0.98046875, 0.875, 1.8046875, -1, 0.75, -1.734375, -1.2578125)
