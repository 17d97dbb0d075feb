version: 1
name: aten.max_pool1d_with_indices.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    max_pool1d_with_indices = aten.max_pool1d_with_indices.default(x, [1])
    getitem = getitem(max_pool1d_with_indices, 1)
    getitem_1 = getitem(max_pool1d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4,1](0.31, 0.479, -0.186, -0.137, -1.079, -1.991, -0.29, -0.477, -1.933, -1.756, -1.381, -0.53)
---
version: 1
name: aten.max_pool1d_with_indices.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    max_pool1d_with_indices = aten.max_pool1d_with_indices.default(x, [3], [2], [1], [1], True)
    getitem = getitem(max_pool1d_with_indices, 1)
    getitem_1 = getitem(max_pool1d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](1.211, 0.602, -1.715, 1.281, 0.432, 1.464, 1.459, 0.149, 0.569, 1.235, -0.627, -0.421)
---
version: 1
name: aten.max_pool1d_with_indices.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    max_pool1d_with_indices = aten.max_pool1d_with_indices.default(x, [1], [1], [0], [2], True)
    getitem = getitem(max_pool1d_with_indices, 1)
    getitem_1 = getitem(max_pool1d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](1.5, 1.875, 1.25, 0.9375, 2, -1.0625, -1.625, -1.75, 0.125, 1.875, 1, -1.375)
---
version: 1
name: aten.max_pool1d_with_indices.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[3,2,2] = input
    max_pool1d_with_indices = aten.max_pool1d_with_indices.default(x, [1], [], [0], [2])
    getitem = getitem(max_pool1d_with_indices, 1)
    getitem_1 = getitem(max_pool1d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: bf16[3,2,2](-1.375, -0.625, -0.9375, -1.0625, -0.4375, 1.25, -1.9375, -1.9375, -1.75, -0.5, 0.125, -2)
