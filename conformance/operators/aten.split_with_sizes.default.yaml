version: 1
name: aten.split_with_sizes.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4] = input
    split_with_sizes = aten.split_with_sizes.default(x, [0, 1])
    getitem = getitem(split_with_sizes, 1)
    getitem_1 = getitem(split_with_sizes, 0)
    return getitem_1, getitem
  examples:
    x: f32[1,3,4](-0.471, 1.602, 1.933, 0.017, 0.063, -1.923, 0.411, 1.267, 0.559, 1.817, -1.284, -0.685)
---
version: 1
name: aten.split_with_sizes.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    split_with_sizes = aten.split_with_sizes.default(x, [2, 2], 1)
    getitem = getitem(split_with_sizes, 1)
    getitem_1 = getitem(split_with_sizes, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](1.659, 1.234, -0.053, -1.964, -0.468, -0.533, -1.276, -0.775, 0.016, -0.955, -0.889, -0.619)
---
version: 1
name: aten.split_with_sizes.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    split_with_sizes = aten.split_with_sizes.default(x, [3, 1], -2)
    getitem = getitem(split_with_sizes, 1)
    getitem_1 = getitem(split_with_sizes, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](-0.099, -1.771, 0.897, 1.58, -0.706, -0.681, -0.424, 0.756, 1.847, -0.051, 0.014, 1.213)
---
version: 1
name: aten.split_with_sizes.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1,3,4] = input
    split_with_sizes = aten.split_with_sizes.default(x, [3], 2)
    getitem = getitem(split_with_sizes, 0)
    return getitem
  examples:
    x: f32[1,1,3,4](0.141, -0.882, -0.091, 1.155, 0.827, 0.673, 0.263, 0.837, -0.608, 0.454, 1.154, 0.917)
---
version: 1
name: aten.split_with_sizes.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[1,1,3,4]{12,1,4,1} = input
    split_with_sizes = aten.split_with_sizes.default(x, [1], 0)
    getitem = getitem(split_with_sizes, 0)
    return getitem
  examples:
    x: i64[1,1,3,4]{12,1,4,1}(-5, -2, -3, 0, 3, 0, 4, 5, -3, 1, 0, 4)
