version: 1
name: aten.clone.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1]{4,1,1,1} = input
    clone = aten.clone.default(x)
    return clone
  examples:
    x: f32[3,1,4,1]{4,1,1,1}(-1.676, 1.388, -1.116, 1.794, 1.746, 0.259, -0.827, -0.407, -1.459, 1.897, 1.027, 0.728)
---
version: 1
name: aten.clone.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,1,3] = input
    clone = aten.clone.default(x, memory_format=channels_last)
    return clone
  examples:
    x: f32[1,4,1,3](0.4375, -0.0625, 0, -0.0625, -0.5625, 0.375, -1.625, -0.625, 0.5, 1.75, 0.8125, -1.8125)
---
version: 1
name: aten.clone.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    clone = aten.clone.default(x, memory_format=contiguous_format)
    return clone
  examples:
    x: f32[4,3](-1.75, -1.3125, 0.25, 1, -1.8125, 0.1875, -0.5, 1.8125, 1.8125, -0.6875, 0, 1.1875)
---
version: 1
name: aten.clone.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    clone = aten.clone.default(x, memory_format=contiguous_format)
    return clone
  examples:
    x: f32[](-0.093)
