version: 1
name: aten.max_pool3d_with_indices.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,1,2,2] = input
    max_pool3d_with_indices = aten.max_pool3d_with_indices.default(x, [1, 1, 1], [2, 2, 2])
    getitem = getitem(max_pool3d_with_indices, 1)
    getitem_1 = getitem(max_pool3d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,1,1,2,2](-0.125, 1.9375, -0.1875, 1.6875, -0.6875, -0.375, 0.0625, -0.875, 1.375, 0.25, -1.375, 1, 0.75, 1.4375, 1.6875, -0.9375)
---
version: 1
name: aten.max_pool3d_with_indices.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,2,2,1] = input
    max_pool3d_with_indices = aten.max_pool3d_with_indices.default(x, [1, 2, 1], [2, 2, 1], [0, 1, 0], [2, 1, 1], True)
    getitem = getitem(max_pool3d_with_indices, 1)
    getitem_1 = getitem(max_pool3d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,1,2,2,1](-0.949, 0.651, -1.161, -1.564, 1.792, -0.063, -0.222, -1.579)
---
version: 1
name: aten.max_pool3d_with_indices.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,1,1,4] = input
    max_pool3d_with_indices = aten.max_pool3d_with_indices.default(x, [1, 1, 2], [1, 2, 2], [0, 0, 1], [1, 1, 1], True)
    getitem = getitem(max_pool3d_with_indices, 1)
    getitem_1 = getitem(max_pool3d_with_indices, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,1,1,1,4](0.5, -0.5, 2, 1.5, 0.5, -1.5, -1, -1, -2, -2, -2, 0.5)
