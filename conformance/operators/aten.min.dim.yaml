version: 1
name: aten.min.dim 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1] = input
    min_1 = aten.min.dim(x, 1)
    getitem = getitem(min_1, 1)
    getitem_1 = getitem(min_1, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3,1](-0.5, 0.25, 1.75, -1.25, 0.75, -0.75, -1.75, 0, -0.25, 1.5, 1, -1)
---
version: 1
name: aten.min.dim 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    min_1 = aten.min.dim(x, -2, True)
    getitem = getitem(min_1, 1)
    getitem_1 = getitem(min_1, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](-0.75, 0, 1.25, 1.75, 0.75, 0.5, 0.25, -1.5, 1.5, -0.5, 1, -1.25)
---
version: 1
name: aten.min.dim 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    min_1 = aten.min.dim(x, 2)
    getitem = getitem(min_1, 1)
    getitem_1 = getitem(min_1, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,2,2](-1.25, -1, 1, -0.25, 0.25, 1.25, 1.5, -1.5, 0.75, 0, 0.5, -0.75)
---
version: 1
name: aten.min.dim 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[4,3] = input
    min_1 = aten.min.dim(x, 0)
    getitem = getitem(min_1, 1)
    getitem_1 = getitem(min_1, 0)
    return getitem_1, getitem
  examples:
    x: i16[4,3](8, 12, 1, 11, -12, 9, -8, 2, -3, -7, -4, -14)
