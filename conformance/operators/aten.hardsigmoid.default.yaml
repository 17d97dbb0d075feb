version: 1
name: aten.hardsigmoid.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    hardsigmoid = aten.hardsigmoid.default(x)
    return hardsigmoid
  examples:
    x: f32[4,3](-1.589, 0.172, 0.134, 0.973, -0.938, -0.394, 1.056, 1.603, 1.178, -1.428, 0.066, -0.994)
---
version: 1
name: aten.hardsigmoid.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,2,2] = input
    hardsigmoid = aten.hardsigmoid.default(x)
    return hardsigmoid
  examples:
    x: f16[3,2,2](1.6875, -0.75, 1.9375, -0.4375, 1.5, 0.9375, 0.1875, -1.3125, 0.9375, 1.1875, 1.25, 0.75)
---
version: 1
name: aten.hardsigmoid.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    hardsigmoid = aten.hardsigmoid.default(x)
    return hardsigmoid
  examples:
    x: f32[](-0.018)
