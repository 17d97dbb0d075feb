version: 1
name: aten.fmod.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    fmod = aten.fmod.Scalar(x, 1)
    return fmod
  examples:
    x: f32[4,3](1.908, 0.573, 0.883, 0.626, 1.233, 1.185, 0.824, -1.508, 0.222, 0.655, -1.761, 1.961)
---
version: 1
name: aten.fmod.Scalar 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    fmod = aten.fmod.Scalar(x, 2)
    return fmod
  examples:
    x: f32[4,3](-0.328, 1.89, 1.763, -0.907, 1.657, 0.366, -1.191, -0.42, 0.085, 1.754, -0.856, 1.932)
---
version: 1
name: aten.fmod.Scalar 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    fmod = aten.fmod.Scalar(x, -1.0)
    return fmod
  examples:
    x: f32[4,3](0.868, -1.427, -1.114, -1.815, 1.328, 1.024, -0.353, 1.617, -0.915, -0.612, -0.947, 0.154)
---
version: 1
name: aten.fmod.Scalar 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    fmod = aten.fmod.Scalar(x, 0.5)
    return fmod
  examples:
    x: f32[3,4](-0.54, 1.911, 1.557, -0.541, -0.128, 0.169, 0.981, -1.585, 0.514, -0.904, -1.066, 0.703)
---
version: 1
name: aten.fmod.Scalar 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[3,4] = input
    fmod = aten.fmod.Scalar(x, -1.0)
    return fmod
  examples:
    x: i32[3,4](2, 4, 4, -4, 0, 1, -3, -3, 5, 1, 3, 5)
