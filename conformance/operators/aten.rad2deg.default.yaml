version: 1
name: aten.rad2deg.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4]{4,1,1} = input
    rad2deg = aten.rad2deg.default(x)
    return rad2deg
  examples:
    x: f32[3,1,4]{4,1,1}(-0.053, -0.704, 1.638, -1.126, 1.065, 1.103, -1.567, -1.297, 1.468, 1.914, 0.373, 0.837)
---
version: 1
name: aten.rad2deg.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    rad2deg = aten.rad2deg.default(x)
    return rad2deg
  examples:
    x: f32[](-1.359)
---
version: 1
name: aten.rad2deg.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,0,1] = input
    rad2deg = aten.rad2deg.default(x)
    return rad2deg
  examples:
    x: f32[3,1,0,1]
