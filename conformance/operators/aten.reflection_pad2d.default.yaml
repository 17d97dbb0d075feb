version: 1
name: aten.reflection_pad2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    reflection_pad2d = aten.reflection_pad2d.default(x, [1, 0, 0, 0])
    return reflection_pad2d
  examples:
    x: f32[3,2,2](0.4375, 0.4375, -1.8125, -1.875, 1.4375, -0.5, 1.875, 0.625, 0.375, 1.1875, -0.4375, 0.4375)
---
version: 1
name: aten.reflection_pad2d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3] = input
    reflection_pad2d = aten.reflection_pad2d.default(x, [2, 2, 0, 0])
    return reflection_pad2d
  examples:
    x: f32[1,4,3](-1.25, 0.1875, 0.9375, 0.9375, -0.3125, -1.125, -1.6875, -1.0625, 1.25, -1.875, -1.9375, -1.9375)
---
version: 1
name: aten.reflection_pad2d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[2,2,3] = input
    reflection_pad2d = aten.reflection_pad2d.default(x, [1, 2, 1, 0])
    return reflection_pad2d
  examples:
    x: f16[2,2,3](-0.070007324, 0.85498047, 0.17700195, 0.5029297, 0.8989258, -0.11401367, -1.2441406, 1.3798828, -0.7319336, -0.27001953, 1.8164062, 0.24804688)
