version: 1
name: aten.isneginf.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    isneginf = aten.isneginf.default(x)
    return isneginf
  examples:
    x: f32[2,2,3](0.223, 0.532, 0.55, 1.297, 0.322, -0.891, 0.98, 0.52, -0.05, -0.712, -0.627, -0.973)
---
version: 1
name: aten.isneginf.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,2,2] = input
    isneginf = aten.isneginf.default(x)
    return isneginf
  examples:
    x: bool[3,2,2](1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0)
---
version: 1
name: aten.isneginf.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    isneginf = aten.isneginf.default(x)
    return isneginf
  examples:
    x: f32[]
