version: 1
name: aten.einsum.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    einsum = aten.einsum.default("ab,ab->", [x, y])
    return einsum
  examples:
    x: f32[3,4](-0.335, 1.523, 0.726, -0.271, 1.057, 1.735, 1.106, 1.763, -1.228, -1.856, 1.938, 1.297)
    y: f32[3,4](-0.954, 1.343, 0.258, 1.965, 0.599, 1.646, -0.797, 1.86, 0.194, 0.934, 0.798, -1.568)
---
version: 1
name: aten.einsum.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    y: f32[3,1,2] = input
    einsum = aten.einsum.default("abc,adc->abd", [x, y])
    return einsum
  examples:
    x: f32[3,2,2](1.166, -0.984, 1.836, 1.043, -1.404, -0.313, -1.771, 1.617, -1.402, -1.799, -0.57, -1.78)
    y: f32[3,1,2](0.137, 0.743, -1.299, 0.508, -0.663, 1.538)
---
version: 1
name: aten.einsum.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    einsum = aten.einsum.default("ab,ab->ab", [x, y])
    return einsum
  examples:
    x: f32[3,4](-1.5625, 0.8125, -0.875, -1, 0.6875, -0.875, 0.0625, -1.875, 0.375, -0.3125, 0.75, -0.75)
    y: f32[3,4](1.83, 1.177, 1.254, 0.19, -0.255, 1.223, 1.66, 0.278, 1.074, 0.673, -0.651, -1.11)
---
version: 1
name: aten.einsum.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    y: f32[3,3] = input
    einsum = aten.einsum.default("abc,dc->abd", [x, y])
    return einsum
  examples:
    x: f32[2,2,3](0.75, 0.3125, 0.25, 1.5625, 1.5625, 0.5, -1.125, -1.5625, 1.0625, 0.875, -1.0625, -0.0625)
    y: f32[3,3](-1.1875, 0.375, 0.125, 1.75, -0.625, 1.75, -0.3125, -1.375, -0.125)
---
version: 1
name: aten.einsum.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    y: f32[4,4] = input
    z: f32[4,3] = input
    einsum = aten.einsum.default("ab,bc,cd->ad", [x, y, z])
    return einsum
  examples:
    x: f32[3,4](1)
    y: f32[4,4](1)
    z: f32[4,3](0, -28, 84, 112, 56, 28, -28, -28, -84, 56, -56, 28)
