version: 1
name: aten.gelu.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    gelu = aten.gelu.default(x)
    return gelu
  examples:
    x: f32[3,4](-0.904, 0.76, -1.192, 1.846, -1.396, 0.997, -1.254, 1.292, -1.024, -0.44, 1.271, 1.194)
---
version: 1
name: aten.gelu.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    gelu = aten.gelu.default(x, approximate="tanh")
    return gelu
  examples:
    x: f32[3,4](0.125, -1.125, -0.375, -1.6875, -1.3125, 1.6875, 1.4375, 0.8125, 0.3125, -1.3125, -1.875, 0.4375)
---
version: 1
name: aten.gelu.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[] = input
    gelu = aten.gelu.default(x)
    return gelu
  examples:
    x: f32[](-1.726)
