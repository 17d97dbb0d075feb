version: 1
name: aten.rms_norm.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1,1] = input
    rms_norm = aten.rms_norm.default(x, [1, 1], None, 1.0)
    return rms_norm
  examples:
    x: f32[3,4,1,1](-1, 1.9375, 1.3125, 1.4375, -1, 1.5625, 0, 1.625, -1.75, -1.8125, 0.9375, 0.75)
---
version: 1
name: aten.rms_norm.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    rms_norm = aten.rms_norm.default(x, [4], None, 0.01)
    return rms_norm
  examples:
    x: f32[3,4](-1.625, -0.25, 0.875, -1.6875, 1.0625, -1.0625, -1.875, 1.625, 0.1875, -0.875, -0.875, 1.75)
---
version: 1
name: aten.rms_norm.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,2,2]{12,1,6,3} = input
    rms_norm = aten.rms_norm.default(x, [2, 2], None, 0.01)
    return rms_norm
  examples:
    x: f32[1,3,2,2]{12,1,6,3}(0.566, 0.425, 1.746, 0.131, 0.673, -1.147, -1.478, 1.987, -0.149, -1.059, 1.143, -0.022)
