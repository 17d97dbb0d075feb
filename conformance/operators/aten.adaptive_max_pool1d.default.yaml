version: 1
name: aten.adaptive_max_pool1d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    adaptive_max_pool1d = aten.adaptive_max_pool1d.default(x, [1])
    getitem = getitem(adaptive_max_pool1d, 1)
    getitem_1 = getitem(adaptive_max_pool1d, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,3,2](0.528, 1.516, 1.314, 1.624, -0.624, 1.785, 0.289, 0.396, -0.789, 0.39, 1.124, -0.091)
---
version: 1
name: aten.adaptive_max_pool1d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    adaptive_max_pool1d = aten.adaptive_max_pool1d.default(x, [2])
    getitem = getitem(adaptive_max_pool1d, 1)
    getitem_1 = getitem(adaptive_max_pool1d, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,3,2](1.835, -1.275, 1.591, -1.007, 1.206, 1.506, -1.451, 1.457, 1.307, 0.321, -1.453, 1.136)
---
version: 1
name: aten.adaptive_max_pool1d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[3,4,1] = input
    adaptive_max_pool1d = aten.adaptive_max_pool1d.default(x, [1])
    getitem = getitem(adaptive_max_pool1d, 1)
    getitem_1 = getitem(adaptive_max_pool1d, 0)
    return getitem_1, getitem
  examples:
    x: f16[3,4,1](1.2480469, 1.9658203, 0.8652344, -1.2441406, -1.3808594, -1.4716797, 0.10998535, -1.1572266, 1.3164062, 0.2709961, -1.1396484, 0.74902344)
