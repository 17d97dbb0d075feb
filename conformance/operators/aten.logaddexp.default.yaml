version: 1
name: aten.logaddexp.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    y: f32[3,2,2] = input
    logaddexp = aten.logaddexp.default(x, y)
    return logaddexp
  examples:
    x: f32[3,2,2](-0.723, 0.28, -1.533, 0.892, -0.204, 1.849, 0.768, -1.087, 1.581, 0.557, -1.182, -0.601)
    y: f32[3,2,2](1.875, -0.5625, -1.75, -1.9375, 0, -2, 0.9375, 0.75, -0.9375, -0.0625, -2, -1.0625)
---
version: 1
name: aten.logaddexp.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,2,3] = input
    y: f32[1,2,2,1] = input
    logaddexp = aten.logaddexp.default(x, y)
    return logaddexp
  examples:
    x: f32[1,2,2,3](-1.268, 0.621, -0.103, -0.727, -0.37, -0.784, 0.873, 0.438, -1.577, 0.319, 0.881, -1.971)
    y: f32[1,2,2,1](1.194, 0.866, 1.653, -1.508)
---
version: 1
name: aten.logaddexp.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,4] = input
    y: f16[3,4] = input
    logaddexp = aten.logaddexp.default(x, y)
    return logaddexp
  examples:
    x: f16[3,4](-1.9375, 0.8125, 0.75, -0.375, -1.625, -0.9375, 0, 1, 1.4375, -0.625, 1.625, -2)
    y: f16[3,4](-0.05899048, 1.5078125, -1.7226562, 1.2138672, -1.8242188, -1.9541016, 0.7519531, -0.23706055, 0.2919922, -0.39111328, -1.2783203, -0.9111328)
