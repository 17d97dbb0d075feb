version: 1
name: aten.triu.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    triu = aten.triu.default(x)
    return triu
  examples:
    x: f32[4,3](-1.6875, 1.625, 1.625, -1.625, -1.4375, 0.8125, 0.5625, 1.125, -0.5, 0.625, 1.9375, 1.1875)
---
version: 1
name: aten.triu.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    triu = aten.triu.default(x, -1)
    return triu
  examples:
    x: f32[4,3](-0.282, -1.83, -0.413, -1.503, 1.427, -1.309, -1.912, -0.649, -0.534, 1.976, 1.093, -0.085)
---
version: 1
name: aten.triu.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    triu = aten.triu.default(x, 1)
    return triu
  examples:
    x: f32[4,3](1.49, 1.784, 1.94, 0.388, -1.842, 1.344, -1.943, 0.564, 1.734, -0.399, 1.588, 1.192)
---
version: 1
name: aten.triu.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3,1] = input
    triu = aten.triu.default(x, 2)
    return triu
  examples:
    x: f32[3,3,1](0.275, 0.725, -1.303, 1.793, 1.626, 1.986, -0.089, -0.302, -0.067)
---
version: 1
name: aten.triu.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f16[4,3] = input
    triu = aten.triu.default(x)
    return triu
  examples:
    x: f16[4,3](0.5, 1.625, 0.875, 1.375, 0.4375, 1.9375, -1.875, -1.6875, -1.5, -0.3125, 0.1875, 1.625)
