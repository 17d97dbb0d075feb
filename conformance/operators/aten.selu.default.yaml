version: 1
name: aten.selu.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3] = input
    selu = aten.selu.default(x)
    return selu
  examples:
    x: f32[4,1,3](0.49, -1.04, -1.67, 0.169, -0.406, 0.263, 0.845, -1.253, -0.035, -1.886, 1.924, 1.195)
---
version: 1
name: aten.selu.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f64[2,2,1,3] = input
    selu = aten.selu.default(x)
    return selu
  examples:
    x: f64[2,2,1,3](0.657, 1.364, -1.606, 0.211, -1.035, -1.56, 1.437, 0.171, 1.135, 1.975, -0.438, -1.48)
---
version: 1
name: aten.selu.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,1,3]{6,1,6,2} = input
    selu = aten.selu.default(x)
    return selu
  examples:
    x: f32[2,2,1,3]{6,1,6,2}(1, 0.9375, -1.8125, 1.5, 1.125, -1.5, -0.5625, -1, -1.25, -1.9375, 0.125, 1.0625)
