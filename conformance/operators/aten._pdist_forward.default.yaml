version: 1
name: aten._pdist_forward.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    _pdist_forward = aten._pdist_forward.default(x)
    return _pdist_forward
  examples:
    x: f32[3,4](1.759, -0.392, 0.769, -1.408, -0.655, 1.672, -0.93, 0.482, 0.938, -1.053, -1.128, 1.59)
---
version: 1
name: aten._pdist_forward.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    _pdist_forward = aten._pdist_forward.default(x, 1.0)
    return _pdist_forward
  examples:
    x: f32[4,3](1.094, -1.198, -1.773, 1.498, 0.586, -0.517, -1.846, -1.424, -1.688, 1.526, 1.382, -0.251)
---
version: 1
name: aten._pdist_forward.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    _pdist_forward = aten._pdist_forward.default(x, 3.0)
    return _pdist_forward
  examples:
    x: f32[3,4](-1.25, 2, -0.3125, -1.5625, -1.875, -0.625, -1.4375, 1.875, -0.875, 1.0625, 1.6875, -1.625)
---
version: 1
name: aten._pdist_forward.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    _pdist_forward = aten._pdist_forward.default(x, inf)
    return _pdist_forward
  examples:
    x: f32[4,3](-1.1875, 0, 0.9375, -0.1875, -1.0625, 0.25, -1.5, -0.1875, 0.125, -1.375, -1.8125, 1.625)
---
version: 1
name: aten._pdist_forward.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[3,4] = input
    _pdist_forward = aten._pdist_forward.default(x, inf)
    return _pdist_forward
  examples:
    x: f64[3,4](0.286, 0.481, 1.296, -0.256, 0.377, 1.556, 0.286, -0.089, -0.901, -0.043, -1.438, -1.187)
