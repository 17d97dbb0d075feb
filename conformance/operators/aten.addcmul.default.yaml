version: 1
name: aten.addcmul.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    z: f32[4,3] = input
    addcmul = aten.addcmul.default(x, y, z)
    return addcmul
  examples:
    x: f32[4,3](-1.509, 1.76, 0.99, 1.861, 0.356, -0.603, 0.863, 0.03, -2, 1.305, -0.565, -1.458)
    y: f32[4,3](1.1875, 1.125, 0.8125, 0.6875, 1.375, -2, 1, 1.125, 0.25, -1, -0.5, 0.1875)
    z: f32[4,3](1.9375, -1, -0.8125, 0.375, 0.875, 1.5, 0.25, -1, -1.625, -1, 0.5, -0.625)
---
version: 1
name: aten.addcmul.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4] = input
    y: f32[4] = input
    z: f32[1] = input
    addcmul = aten.addcmul.default(x, y, z, value=0.5)
    return addcmul
  examples:
    x: f32[4](1.889, 0.174, -1.588, -1.883)
    y: f32[4](-1.363, -1.69, -0.626, -0.86)
    z: f32[1](-0.625)
---
version: 1
name: aten.addcmul.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1]{4,1,12} = input
    y: f32[3,4,1]{4,1,12} = input
    z: f32[3,4,1] = input
    addcmul = aten.addcmul.default(x, y, z, value=2)
    return addcmul
  examples:
    x: f32[3,4,1]{4,1,12}(1.9375, -0.75, -2, -0.4375, 0.375, 1.8125, -0.5, 1.5625, 0.125, -1.9375, -1.1875, 2)
    y: f32[3,4,1]{4,1,12}(1.864, -1.69, -1.456, 0.951, 0.164, 1.272, -0.436, 0.099, 1.529, 0.425, -0.673, -1.626)
    z: f32[3,4,1](-0.36, -0.894, 1.272, -1.508, -1.576, -0.182, -0.171, -0.306, 0.167, 0.486, -0.526, 1.676)
---
version: 1
name: aten.addcmul.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2] = input
    y: f32[3,2] = input
    z: f32[3,2] = input
    addcmul = aten.addcmul.default(x, y, z, value=-1)
    return addcmul
  examples:
    x: f32[3,2](-1.423, 1.832, -1.101, -1.438, 1.275, 1.224)
    y: f32[3,2](1.847, -1.519, 1.356, 0.714, 1.038, 0.046)
    z: f32[3,2](-1.87, -0.624, 1.42, 1.445, -1.56, 1.105)
---
version: 1
name: aten.addcmul.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,3,2,0] = input
    y: f32[2,3,3,2,0] = input
    z: f32[2,3,3,2,0] = input
    addcmul = aten.addcmul.default(x, y, z, value=0.5)
    return addcmul
  examples:
    x: f32[2,3,3,2,0]
    y: f32[2,3,3,2,0]
    z: f32[2,3,3,2,0]
