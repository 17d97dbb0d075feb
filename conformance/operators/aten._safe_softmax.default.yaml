version: 1
name: aten._safe_softmax.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    _safe_softmax = aten._safe_softmax.default(x, 1)
    return _safe_softmax
  examples:
    x: f32[4,3](-1.291, 0.166, -0.127, 0.432, -0.762, 1.034, 0.657, -1.353, 0.696, -0.414, 0.084, 1.67)
---
version: 1
name: aten._safe_softmax.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    _safe_softmax = aten._safe_softmax.default(x, -2, f32)
    return _safe_softmax
  examples:
    x: f32[3,4](-1.002, 0.197, -0.704, 0.143, -0.867, -0.095, -0.068, 0.96, -0.156, 0.371, 1.604, -1.867)
---
version: 1
name: aten._safe_softmax.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,1,3] = input
    _safe_softmax = aten._safe_softmax.default(x, 3, f64)
    return _safe_softmax
  examples:
    x: f32[1,2,1,3](0, 0.5, 1.3125, -0.4375, -0.0625, 0.5)
---
version: 1
name: aten._safe_softmax.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,1,2]{4,1,4,2} = input
    _safe_softmax = aten._safe_softmax.default(x, -2, f32)
    return _safe_softmax
  examples:
    x: f32[3,2,1,2]{4,1,4,2}(-2, 0.6875, -1.25, 1.3125, -2, -1.125, 1.3125, 0.125, 1.1875, -0.5, -0.6875, 0.25)
