version: 1
name: aten.softshrink.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    softshrink = aten.softshrink.default(x)
    return softshrink
  examples:
    x: f32[4,3](0.073, 0.195, -1.503, -0.715, 0.516, 1.33, -1.182, -1.897, 0.075, 0.129, -0.711, -0.234)
---
version: 1
name: aten.softshrink.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,1,3,2] = input
    softshrink = aten.softshrink.default(x, 0.25)
    return softshrink
  examples:
    x: f32[1,2,1,3,2](0.92, 0.963, -1.038, -0.171, -0.661, 0.408, -0.208, -1.057, -0.491, 0.681, 0.134, 0.111)
---
version: 1
name: aten.softshrink.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    softshrink = aten.softshrink.default(x, 1)
    return softshrink
  examples:
    x: f32[2,3,2](-0.9375, -0.125, -1.875, -1.5625, 0.0625, -1.9375, 1.25, 1.9375, 1, 0.4375, -1.625, -1.1875)
---
version: 1
name: aten.softshrink.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[0] = input
    softshrink = aten.softshrink.default(x)
    return softshrink
  examples:
    x: f32[0]
