version: 1
name: aten.lerp.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3] = input
    y: f32[1,3] = input
    z: f32[4,1,3]{3,1,1} = input
    lerp = aten.lerp.Tensor(x, y, z)
    return lerp
  examples:
    x: f32[4,1,3](1.681, 1.966, 1.141, -1.915, 0.687, 0.124, -0.51, 1.242, 0.642, 1.415, -0.583, 0.587)
    y: f32[1,3](-1.75, -1.5, 0.4375)
    z: f32[4,1,3]{3,1,1}(-1.639, 0.129, -1.637, 0.2, -1.102, -1.016, -1.47, -0.558, 1.094, -0.144, -0.544, 0.333)
---
version: 1
name: aten.lerp.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,3] = input
    y: f32[1,1,3] = input
    z: f32[1,3,3] = input
    lerp = aten.lerp.Tensor(x, y, z)
    return lerp
  examples:
    x: f32[1,3,3](0.454, 0.758, -0.755, 1.267, -1.79, 1.74, 1.862, 0.614, 0.586)
    y: f32[1,1,3](-0.984, 1.058, -1.873)
    z: f32[1,3,3](-1.4375, -1.4375, -1.375, -1.375, 0.375, -0.8125, 1, 0.4375, 2)
---
version: 1
name: aten.lerp.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1,1]{4,1,4,4} = input
    y: f32[3,4,1,1]{4,1,4,4} = input
    z: f32[3,4,1,1] = input
    lerp = aten.lerp.Tensor(x, y, z)
    return lerp
  examples:
    x: f32[3,4,1,1]{4,1,4,4}(1.847, 0.793, -0.638, 0.971, 0.985, -0.145, -0.202, -1.394, 0.55, -0.28, 0.356, 1.153)
    y: f32[3,4,1,1]{4,1,4,4}(1.502, 1.89, 1.829, -1.551, 1.073, -0.639, 0.147, -1.894, -0.935, -1.042, 1.551, 1.837)
    z: f32[3,4,1,1](-1.689, 1.935, -0.984, 0.03, 1.684, 1.402, -1.973, 0.338, -1.326, 1.505, 1.38, -1.544)
