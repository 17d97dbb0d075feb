version: 1
name: aten.nansum.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    nansum = aten.nansum.default(x, None)
    return nansum
  examples:
    x: f32[3,4](0.25, 2, 1, 0, -1.875, 0.125, -0.1875, -1.0625, 0.4375, -1.6875, 1.6875, 1.6875)
---
version: 1
name: aten.nansum.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,2,2] = input
    nansum = aten.nansum.default(x, [0, 1, -2, -1], True, dtype=f32)
    return nansum
  examples:
    x: f32[1,4,2,2](-0.899, -1.841, 1.253, 1.827, 0.062, -1.595, -1.242, 1.506, -1.158, 0.83, -1.363, -1.272, 0.932, -0.426, 1.926, 1.264)
---
version: 1
name: aten.nansum.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,1] = input
    nansum = aten.nansum.default(x, [2], True, dtype=f64)
    return nansum
  examples:
    x: f32[3,1,1](0.8125, -0.0625, 0.4375)
---
version: 1
name: aten.nansum.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f16[4,4,1] = input
    nansum = aten.nansum.default(x, None, True, dtype=f32)
    return nansum
  examples:
    x: f16[4,4,1](-0.5180664, 1.4609375, 0.49902344, -0.1829834, -1.3378906, 0.09399414, 0.26391602, -1.6298828, 0.20397949, -1.1513672, -1.6845703, -1.4013672, -1.4580078, -0.13000488, -0.081970215, -0.5678711)
