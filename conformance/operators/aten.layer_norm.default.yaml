version: 1
name: aten.layer_norm.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    layer_norm = aten.layer_norm.default(x, [2])
    return layer_norm
  examples:
    x: f32[2,3,2](1.5, -0.5, 1.75, -1, -0.75, 1.25, -1.25, -1.5, -1.75, 0.25, 0, 0.75)
---
version: 1
name: aten.layer_norm.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    layer_norm = aten.layer_norm.default(x, [3, 4], None, None, 0.1)
    return layer_norm
  examples:
    x: f32[3,4](1.814, -1.448, -0.068, -1.039, 1.792, 0.846, 0.522, -1.734, 1.675, -0.834, 1.8, -0.449)
---
version: 1
name: aten.layer_norm.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    layer_norm = aten.layer_norm.default(x, [4, 3], None, None, 1.0)
    return layer_norm
  examples:
    x: f32[4,3](1.525, -1.647, 0.836, 0.753, 1.928, -1.438, 0.715, -1.558, 0.003, -1.274, 0.585, -0.861)
---
version: 1
name: aten.layer_norm.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2,1]{6,1,3,3} = input
    layer_norm = aten.layer_norm.default(x, [2, 1], None, None, 1.0)
    return layer_norm
  examples:
    x: f32[2,3,2,1]{6,1,3,3}(-0.036, 1.08, -1.952, 0.942, 1.699, 1.692, 0.811, -1.768, 1.3, 0.629, -0.049, 0.757)
