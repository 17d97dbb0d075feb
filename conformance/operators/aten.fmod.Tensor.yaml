version: 1
name: aten.fmod.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    fmod = aten.fmod.Tensor(x, y)
    return fmod
  examples:
    x: f32[3,4](1.323, 1.898, -1.251, 0.128, 1.173, 1.41, 0.636, 1.542, 1.022, -1.354, 1.128, 0.834)
    y: f32[3,4](0.555, 1.812, 0.406, -1.162, 1.898, -0.583, -0.197, -1.606, -0.664, 0.627, -0.273, -0.656)
---
version: 1
name: aten.fmod.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    y: f32[1,3] = input
    fmod = aten.fmod.Tensor(x, y)
    return fmod
  examples:
    x: f32[3,3](-1.709, -1.865, 1.532, -1.858, -1.449, -1.558, -1.041, -0.84, 0.164)
    y: f32[1,3](1.232, 1.228, -0.471)
---
version: 1
name: aten.fmod.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,2,1,3,2]{1,6,1,2,1} = input
    y: i64[1,2,1,3,2]{1,6,2,2,1} = input
    fmod = aten.fmod.Tensor(x, y)
    return fmod
  examples:
    x: i64[1,2,1,3,2]{1,6,1,2,1}(0, -1, -2, -5, 0, 3, -2, 5, -5, -5, 3, 4)
    y: i64[1,2,1,3,2]{1,6,2,2,1}(3, 3, 1, -2, -4, 5, 2, 1, 1, 5, 4, 1)
