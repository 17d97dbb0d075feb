version: 1
name: aten.adaptive_max_pool2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,4,3] = input
    adaptive_max_pool2d = aten.adaptive_max_pool2d.default(x, [1, 1])
    getitem = getitem(adaptive_max_pool2d, 1)
    getitem_1 = getitem(adaptive_max_pool2d, 0)
    return getitem_1, getitem
  examples:
    x: f32[1,1,4,3](0, 1.3125, -0.4375, 0.25, -0.25, 1.4375, -0.125, 1.3125, -1.6875, 0.25, 0.625, 1.75)
---
version: 1
name: aten.adaptive_max_pool2d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,1,2] = input
    adaptive_max_pool2d = aten.adaptive_max_pool2d.default(x, [2, 1])
    getitem = getitem(adaptive_max_pool2d, 1)
    getitem_1 = getitem(adaptive_max_pool2d, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,3,1,2](0.271, 1.104, -0.735, 1.043, 1.504, -0.715, 0.614, 1.348, -1.073, -1.027, -1.232, 0.616)
---
version: 1
name: aten.adaptive_max_pool2d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[1,3,1,4] = input
    adaptive_max_pool2d = aten.adaptive_max_pool2d.default(x, [3, 3])
    getitem = getitem(adaptive_max_pool2d, 1)
    getitem_1 = getitem(adaptive_max_pool2d, 0)
    return getitem_1, getitem
  examples:
    x: f16[1,3,1,4](-1.3125, 0.875, 1.875, 0.375, -1.9375, 0.6875, -1.25, -1.1875, -1.8125, 0.75, 1.3125, 1.25)
