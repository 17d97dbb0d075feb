version: 1
name: aten.div.Scalar_mode 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    div = aten.div.Scalar_mode(x, 1.0, rounding_mode="trunc")
    return div
  examples:
    x: f32[4,3](-0.875, 1.26, 1.884, 1.36, 1.802, 0.019, -0.183, -1.92, -1.892, 0.116, -1.938, -1.79)
---
version: 1
name: aten.div.Scalar_mode 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    div = aten.div.Scalar_mode(x, 3, rounding_mode=None)
    return div
  examples:
    x: f32[3,4](1.197, -1.798, 0.527, 1.664, -0.36, 0.8, -0.775, -0.699, 0.783, 0.855, 1.114, -1.613)
---
version: 1
name: aten.div.Scalar_mode 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    div = aten.div.Scalar_mode(x, -1.0, rounding_mode="floor")
    return div
  examples:
    x: f32[3,4](-1.62, -0.732, -1.869, -0.471, -1.859, 0.623, -0.893, 0.906, 1.703, 0.297, 1.297, 1.407)
---
version: 1
name: aten.div.Scalar_mode 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    div = aten.div.Scalar_mode(x, 0.5, rounding_mode="floor")
    return div
  examples:
    x: f32[3,4](0.42, 1.222, -0.912, -1.304, 0.91, -1.274, 0.53, -0.459, 1.472, 0.989, -1.311, -1.39)
---
version: 1
name: aten.div.Scalar_mode 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[4,3] = input
    div = aten.div.Scalar_mode(x, -1.0, rounding_mode="trunc")
    return div
  examples:
    x: u8[4,3](3, 0, 1, 1, 4, 1, 3, 1, 1, 0, 3, 3)
