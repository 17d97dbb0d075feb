version: 1
name: aten.addcdiv.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,1,3] = input
    y: f32[2,2,1,3] = input
    z: f32[2,2,1,3] = input
    addcdiv = aten.addcdiv.default(x, y, z)
    return addcdiv
  examples:
    x: f32[2,2,1,3](-1.0625, 1.75, -0.875, -0.625, 1.5625, -1.4375, 0.5, -0.5625, -1.4375, -1.125, -1.125, 0.9375)
    y: f32[2,2,1,3](0.912, 1.686, 0.785, 1.42, -1.748, -0.601, -1.72, -1.533, 1.487, -1.235, 0.191, 0.396)
    z: f32[2,2,1,3](0.5, 0.625, -2, -0.3125, 1.5, 2, 1, -0.25, 0.0625, 0.5, 0.4375, 0.875)
---
version: 1
name: aten.addcdiv.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3] = input
    y: f32[1,1,3] = input
    z: f32[4,1,3] = input
    addcdiv = aten.addcdiv.default(x, y, z, value=0.5)
    return addcdiv
  examples:
    x: f32[4,1,3](-1.933, -1.942, 0.5, 1.268, 0.88, 0.695, 0.208, 0.315, 0.29, 0.032, 0.796, -0.019)
    y: f32[1,1,3](1.1875, 1.0625, 1.875)
    z: f32[4,1,3](0.402, 0.216, -1.815, 0.204, 0.763, 1.375, 0.694, 1.468, 0.671, 0.719, 1.908, -1.548)
---
version: 1
name: aten.addcdiv.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    z: f32[1,1] = input
    addcdiv = aten.addcdiv.default(x, y, z)
    return addcdiv
  examples:
    x: f32[3,4](1, 0.375, 1.3125, -1.875, -0.9375, 1.375, 1.125, 1, -1.625, 0.6875, 1.1875, 1.1875)
    y: f32[3,4](-1.9375, -0.875, 1.625, -1.1875, 1, 1.0625, 1.1875, 1.625, -1.625, -1.375, -0.125, -1.6875)
    z: f32[1,1](0.5)
---
version: 1
name: aten.addcdiv.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3,1] = input
    y: f32[4,1,3,1] = input
    z: f32[4,1,3,1] = input
    addcdiv = aten.addcdiv.default(x, y, z, value=-1)
    return addcdiv
  examples:
    x: f32[4,1,3,1](1.581, 0.383, -0.314, -1.354, 1.131, -0.203, 0.375, -1.621, -0.974, -0.85, -1.249, -1.38)
    y: f32[4,1,3,1](1.8125, -1.4375, -0.25, -0.4375, 0, 0.5, 1.8125, -0.625, 1.3125, 1.125, -1.875, 1.75)
    z: f32[4,1,3,1](1.8125, -0.5625, -0.375, 1.375, -1.9375, 1.5625, 0.25, -1, 1.6875, 0.5625, 0.6875, 1.5)
---
version: 1
name: aten.addcdiv.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    z: f32[4,3] = input
    addcdiv = aten.addcdiv.default(x, y, z)
    return addcdiv
  examples:
    x: f32[4,3](0)
    y: f32[4,3](-1, 1, 1, -2, 2, -1.5, -2, 1, -0.5, -1.5, 0, 0.5)
    z: f32[4,3](0.5, -1.5, 1, -1.5, -0.5, 1, -1.5, -1.5, 0.5, -1.5, -1, 1)
