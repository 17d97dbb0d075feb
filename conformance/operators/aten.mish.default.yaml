version: 1
name: aten.mish.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1,1] = input
    mish = aten.mish.default(x)
    return mish
  examples:
    x: f32[4,3,1,1](1, -1.125, -1.1875, -0.875, -1.0625, -0.9375, -0.5, -1, 1.3125, -1.1875, 1.625, 1.75)
---
version: 1
name: aten.mish.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3,1,1]{3,1,3,3} = input
    mish = aten.mish.default(x)
    return mish
  examples:
    x: f32[4,3,1,1]{3,1,3,3}(0.695, -0.584, 1.101, 1.302, -0.931, 0.682, -1.986, 1.04, -1.604, 1.526, 1.596, -1.706)
---
version: 1
name: aten.mish.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,1,2] = input
    mish = aten.mish.default(x)
    return mish
  examples:
    x: f32[2,3,1,2](1)
