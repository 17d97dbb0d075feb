version: 1
name: aten._softmax.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,3,2,2] = input
    _softmax = aten._softmax.default(x, 1, False)
    return _softmax
  examples:
    x: f32[1,1,3,2,2](1.855, 0.093, -0.884, 0.075, -0.233, -0.268, 1.713, -0.723, -1.806, -1.596, 1.836, 0.216)
---
version: 1
name: aten._softmax.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    _softmax = aten._softmax.default(x, -2, False)
    return _softmax
  examples:
    x: f32[2,2,3](0.1875, -0.875, -0.375, 1.5, 1.5, 0.9375, 0.75, 0.625, -0.125, 1.375, 1.5, 1.625)
---
version: 1
name: aten._softmax.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2] = input
    _softmax = aten._softmax.default(x, 2, False)
    return _softmax
  examples:
    x: f32[3,1,2,2](-1.811, 0.604, 1.39, -0.993, 0.616, -0.879, 1.64, 1.634, -1.053, 1.692, 0.452, 1.412)
---
version: 1
name: aten._softmax.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f64[3,4] = input
    _softmax = aten._softmax.default(x, 0, False)
    return _softmax
  examples:
    x: f64[3,4](-0.9375, 1.0625, -0.375, 1.6875, 1.0, 1.6875, 1.375, 0.8125, -0.125, 0.3125, 0.8125, 0.5625)
