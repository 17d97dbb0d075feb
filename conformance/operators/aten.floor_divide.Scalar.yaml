version: 1
name: aten.floor_divide.Scalar 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    floor_divide = aten.floor_divide.Scalar(x, 1)
    return floor_divide
  examples:
    x: f32[2,2,3](-0.625, -0.1875, -0.375, -1.0625, -1.3125, 1.5, 0.25, -1.125, 1.5625, 1.875, 1.125, -1.8125)
---
version: 1
name: aten.floor_divide.Scalar 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    floor_divide = aten.floor_divide.Scalar(x, -1)
    return floor_divide
  examples:
    x: f32[4,3](0.934, 0.76, -0.165, -0.369, -0.14, -0.852, 0.993, -1.63, 0.792, 1.417, -1.723, 1.172)
---
version: 1
name: aten.floor_divide.Scalar 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    floor_divide = aten.floor_divide.Scalar(x, 6.0)
    return floor_divide
  examples:
    x: f32[3,4](-1.636, -0.059, 0.327, 1.652, -0.666, -0.032, 0.173, -0.786, 0.493, 0.911, -1.417, -1.52)
---
version: 1
name: aten.floor_divide.Scalar 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    floor_divide = aten.floor_divide.Scalar(x, 0.75)
    return floor_divide
  examples:
    x: f32[4,3](1.439, -0.268, 0.836, -1.051, 0.919, -0.804, 1.223, 0.067, 1.092, -1.846, 1.327, -1.949)
---
version: 1
name: aten.floor_divide.Scalar 5
system: operators
tags: [operators]
program:
  graph: |
    x: i16[1,4,3,1] = input
    floor_divide = aten.floor_divide.Scalar(x, 1)
    return floor_divide
  examples:
    x: i16[1,4,3,1](1, -3, -1, -3, -4, 3, -3, 1, 4, 0, 5, 4)
