version: 1
name: aten._log_softmax.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4] = input
    _log_softmax = aten._log_softmax.default(x, 0, False)
    return _log_softmax
  examples:
    x: f32[1,3,4](-0.471, 0.803, -0.554, -1.631, 0.217, -0.456, -0.331, 1.989, 0.301, -0.95, 0.765, -0.642)
---
version: 1
name: aten._log_softmax.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    _log_softmax = aten._log_softmax.default(x, -1, False)
    return _log_softmax
  examples:
    x: f32[3,4](-0.5625, -0.6875, 1, 0.1875, -1.625, 1.625, -0.125, 1.625, 0.375, -1.6875, -1.5625, 2)
---
version: 1
name: aten._log_softmax.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,2,2] = input
    _log_softmax = aten._log_softmax.default(x, 3, False)
    return _log_softmax
  examples:
    x: f32[1,3,2,2](-1.825, 0.402, -0.543, 1.747, 0.285, 1.274, 0.039, -0.507, 1.203, 1.365, 0.89, 1.863)
---
version: 1
name: aten._log_softmax.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,1,4]{12,1,12,3} = input
    _log_softmax = aten._log_softmax.default(x, 3, False)
    return _log_softmax
  examples:
    x: f32[1,3,1,4]{12,1,12,3}(-1.1875, -1.125, 1.8125, -1.9375, 0.625, -0.0625, -1.3125, -0.9375, 0.875, -0.5, 0.625, 1.25)
