version: 1
name: aten.clip.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,1,4]{4,1,4,1} = input
    y: f32[3,1,1,4] = input
    clip = aten.clip.Tensor(x, y)
    return clip
  examples:
    x: f32[3,1,1,4]{4,1,4,1}(-1.426, 0.255, 1.907, -0.128, -0.623, -1.932, 0.198, 1.613, 1.948, 0.511, -0.021, -0.789)
    y: f32[3,1,1,4](0.6875, -1.5, -1.0625, -1.125, -0.0625, 1, -1, -2, 0.4375, -0.6875, 1, -0.75)
---
version: 1
name: aten.clip.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    y: f32[1,4] = input
    z: f32[4,4] = input
    clip = aten.clip.Tensor(x, y, z)
    return clip
  examples:
    x: f32[4,4](-0.36, 1.894, 1.75, 0.702, 1.897, 1.109, -1.944, 1.455, 0.714, 1.389, 1.035, 0.187, 1.036, 1.25, 1.419, 1.713)
    y: f32[1,4](-1.804, -1.118, -1.849, 1.566)
    z: f32[4,4](0.868, -1.427, -1.114, -1.815, 1.328, 1.024, -0.353, 1.617, -0.915, -0.612, -0.947, 0.154, -1.643, 1.776, -1.873, 0.221)
---
version: 1
name: aten.clip.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    z: f32[3,4] = input
    clip = aten.clip.Tensor(x, y, z)
    return clip
  examples:
    x: f32[3,4](56, -112, 0, 56, -28, -84, 0, 28, 28, 28, -84, 84)
    y: f32[3,4](1)
    z: f32[3,4](-0.5, 0.5, 1, 0, -0.5, 1, 1, 1, -1, -0.5, -1.5, 0.5)
