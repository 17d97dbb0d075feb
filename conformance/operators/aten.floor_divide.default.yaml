version: 1
name: aten.floor_divide.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,1] = input
    y: f32[3,1,4,1]{4,1,1,1} = input
    floor_divide = aten.floor_divide.default(x, y)
    return floor_divide
  examples:
    x: f32[3,1,4,1](1.143, 1.131, -0.388, 1.038, -0.32, 0.615, -0.54, 0.683, 1.286, -0.838, -0.988, 1.044)
    y: f32[3,1,4,1]{4,1,1,1}(-0.25, 0.4375, 0.625, 1.3125, -0.375, 1.5, 1.6875, -1.3125, 0.75, -0.375, -0.3125, -0.6875)
---
version: 1
name: aten.floor_divide.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    floor_divide = aten.floor_divide.default(x, -0.25)
    return floor_divide
  examples:
    x: f32[3,4](0.5, -0.625, 0.1875, -0.875, -1.6875, -1.125, 0.875, -0.4375, 0.4375, -1.3125, 1.625, -2)
---
version: 1
name: aten.floor_divide.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3,1,1]{3,3,1,3,12} = input
    y: f32[1,1,3,1,1]{1,1,1,1,1} = input
    floor_divide = aten.floor_divide.default(x, y)
    return floor_divide
  examples:
    x: f32[1,4,3,1,1]{3,3,1,3,12}(0, 1.125, 1.9375, 0.4375, 1.1875, -0.5625, 1.375, 0.0625, 0.6875, -0.375, -0.5625, -1.75)
    y: f32[1,1,3,1,1]{1,1,1,1,1}(-1.4375, -0.75, 1.125)
---
version: 1
name: aten.floor_divide.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    floor_divide = aten.floor_divide.default(6, x)
    return floor_divide
  examples:
    x: f32[3,2,2](-1.586, -0.265, -1.593, -0.545, 0.67, 1.013, -0.475, 1.527, -1.894, 0.417, 1.788, 0.391)
---
version: 1
name: aten.floor_divide.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,1,3] = input
    y: i8[1,4,1,3] = input
    floor_divide = aten.floor_divide.default(x, y)
    return floor_divide
  examples:
    x: f32[1,4,1,3](-0.369, 1.98, 1.466, -1.886, 0.558, 1.418, -1.081, -0.886, 1.576, -0.29, -1.613, 0.511)
    y: i8[1,4,1,3](1, -5, 2, -3, -3, -5, -2, 1, -2, 5, -2, -2)
