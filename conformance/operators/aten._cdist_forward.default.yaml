version: 1
name: aten._cdist_forward.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,3,4] = input
    y: f32[1,1,3,4] = input
    _cdist_forward = aten._cdist_forward.default(x, y, 1.0, 2)
    return _cdist_forward
  examples:
    x: f32[1,1,3,4](-1.389, 0.418, -1.651, 1.829, -1.235, 0.245, -0.792, 0.042, -1.195, -0.539, 1.082, 1.043)
    y: f32[1,1,3,4](0.0625, 0.8125, -0.25, -0.5625, -1.875, -2, 0.25, -0.625, 1.1875, -1.25, 1.625, 0.375)
---
version: 1
name: aten._cdist_forward.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,2,3] = input
    y: f32[1,2,4,3] = input
    _cdist_forward = aten._cdist_forward.default(x, y, 3.0, 2)
    return _cdist_forward
  examples:
    x: f32[1,2,2,3](-0.452, 0.259, -1.71, 1.315, 0.478, 0.366, -0.715, -0.391, -1.688, 1.787, 0.254, 0.153)
    y: f32[1,2,4,3](1.664, -1.572, -1.627, -0.048, 0.868, 0.673, 0.868, 0.437, -1.339, -1.82, 1.75, -0.426, 0.562, 1.824, -0.934, 1.633, 0.743, 0.233, -1.133, -0.952, 1.596, 0.508, -0.446, 1.299)
---
version: 1
name: aten._cdist_forward.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,2,3]{6,1,3,1} = input
    y: f32[2,1,4,3] = input
    _cdist_forward = aten._cdist_forward.default(x, y, inf, 2)
    return _cdist_forward
  examples:
    x: f32[2,1,2,3]{6,1,3,1}(1.438, -0.701, 0.023, 0.986, -1.462, -0.859, -1.91, 0.215, -1.112, -1.41, 0.927, -1.63)
    y: f32[2,1,4,3](1.887, -1.812, -1.684, 0.53, 1.226, 0.869, 1.049, -1.747, -0.08, -1.599, -1.123, 1.354, 0.786, 0.092, -1.143, -0.846, -0.316, 0.173, 1.039, 1.024, -0.207, 0.361, -1.423, 0.374)
---
version: 1
name: aten._cdist_forward.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,4,1] = input
    y: f32[2,2,3,1]{6,1,2,2} = input
    _cdist_forward = aten._cdist_forward.default(x, y, 2.0, 2)
    return _cdist_forward
  examples:
    x: f32[2,2,4,1](-0.25, -0.4375, 1.5625, -0.25, -1.625, -1.375, 2, -2, -0.125, 0.5, 0.875, -0.6875, -0.9375, 1.0625, -1, -0.4375)
    y: f32[2,2,3,1]{6,1,2,2}(-1.724, 1.241, -0.18, 0.695, -1.028, 0.365, 0.383, 1.516, 1.263, -0.843, -0.804, -1.252)
