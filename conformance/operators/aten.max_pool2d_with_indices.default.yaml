version: 1
name: aten.max_pool2d_with_indices.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1,2] = input
    max_pool2d_with_indices = aten.max_pool2d_with_indices.default(x, [1, 1])
    getitem = getitem(max_pool2d_with_indices, 1)
    getitem_1 = getitem(max_pool2d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3,1,2](0.239, 0.555, 0.702, 1.163, 0.687, 1.987, 0.113, 1.094, 1.418, 0.573, -1.211, 0.572, 1.92, -1.203, -0.928, 1.101, -1.169, 0.135, -0.395, 1.533, 1.56, -0.944, 0.564, -0.683)
---
version: 1
name: aten.max_pool2d_with_indices.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,4,3] = input
    max_pool2d_with_indices = aten.max_pool2d_with_indices.default(x, [2, 3], [1, 2], [0, 1], [2, 1], True)
    getitem = getitem(max_pool2d_with_indices, 1)
    getitem_1 = getitem(max_pool2d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,4,3](1.8125, 0.8125, 0.6875, -0.4375, 0.1875, -1.625, 1.625, -0.5625, -0.875, 1.3125, -0.625, -0.875, 1.125, -1.9375, -0.125, -1.625, -1.375, -0.6875, 0.375, -0.3125, 0.625, 1.4375, 2, 1.75)
---
version: 1
name: aten.max_pool2d_with_indices.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[1,1,4,3] = input
    max_pool2d_with_indices = aten.max_pool2d_with_indices.default(x, [1, 2], [2, 2], [0, 0], [1, 2])
    getitem = getitem(max_pool2d_with_indices, 1)
    getitem_1 = getitem(max_pool2d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: bf16[1,1,4,3](-1.9375, 0, 1.75, 0.5, -0.75, -1.5625, 1.875, 0.875, 1.6875, 0.25, 0.5625, -0.8125)
