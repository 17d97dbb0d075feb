version: 1
name: aten.max.dim 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1,1] = input
    max_1 = aten.max.dim(x, 1)
    getitem = getitem(max_1, 1)
    getitem_1 = getitem(max_1, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3,1,1](-1, -0.25, 0.5, 0.25, 1.5, -1.75, -0.5, 1, 1.75, -1.25, -1.5, 1.25)
---
version: 1
name: aten.max.dim 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    max_1 = aten.max.dim(x, -1, True)
    getitem = getitem(max_1, 1)
    getitem_1 = getitem(max_1, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](0.5, -0.75, -0.5, 0.75, -1.25, 0, 0.25, 1.25, -1.5, 1, -1, -0.25)
---
version: 1
name: aten.max.dim 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,1,2] = input
    max_1 = aten.max.dim(x, 3)
    getitem = getitem(max_1, 1)
    getitem_1 = getitem(max_1, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,2,1,2](-0.5, -0.25, 1.25, 1, 0, 1.5, 0.5, 0.25, -1.25, 1.75, -0.75, -1)
---
version: 1
name: aten.max.dim 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[3,4] = input
    max_1 = aten.max.dim(x, -1, True)
    getitem = getitem(max_1, 1)
    getitem_1 = getitem(max_1, 0)
    return getitem_1, getitem
  examples:
    x: u8[3,4](2, 10, 8, 14, 11, 12, 6, 5, 9, 7, 0, 13)
