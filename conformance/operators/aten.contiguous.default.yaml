version: 1
name: aten.contiguous.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    contiguous = aten.contiguous.default(x, memory_format=contiguous_format)
    return contiguous
  examples:
    x: f32[3,2,2](-0.0625, -2, -1, -0.875, -1.9375, -0.125, -2, 0.75, 0.25, 1.0625, 0.5625, 1.8125)
---
version: 1
name: aten.contiguous.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,1,3] = input
    contiguous = aten.contiguous.default(x, memory_format=channels_last)
    return contiguous
  examples:
    x: f32[1,4,1,3](1.8125, 0.8125, 0.4375, 1.875, -1.125, 1.4375, -1.625, -0.8125, 0.625, 0.75, -1.125, 1.875)
---
version: 1
name: aten.contiguous.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bool[1,3,4] = input
    contiguous = aten.contiguous.default(x)
    return contiguous
  examples:
    x: bool[1,3,4](0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0)
