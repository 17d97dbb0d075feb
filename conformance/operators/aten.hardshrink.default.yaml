version: 1
name: aten.hardshrink.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3] = input
    hardshrink = aten.hardshrink.default(x)
    return hardshrink
  examples:
    x: f32[4,1,3](0.092, -1.479, 0.089, -0.697, -1.687, -0.621, -0.825, -1.33, -1.329, -1.107, 0.217, -1.978)
---
version: 1
name: aten.hardshrink.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    hardshrink = aten.hardshrink.default(x, 0.25)
    return hardshrink
  examples:
    x: f32[3,2,2](0.272, -0.525, -0.596, -1.105, 1.819, 0.467, 1.609, -1.617, 1.102, 1.911, 1.482, -0.001)
---
version: 1
name: aten.hardshrink.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,1]{4,1,1,1} = input
    hardshrink = aten.hardshrink.default(x, 1)
    return hardshrink
  examples:
    x: f32[3,1,4,1]{4,1,1,1}(-0.439, -1.847, 0.69, 1.917, -0.486, -1.159, -0.153, -1.725, 1.936, 1.423, 0.984, -0.659)
---
version: 1
name: aten.hardshrink.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    hardshrink = aten.hardshrink.default(x, 1)
    return hardshrink
  examples:
    x: f32[](0.318)
