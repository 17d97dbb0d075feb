version: 1
name: aten.sort.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,3] = input
    sort = aten.sort.default(x, -1)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,3](0.25, -1, -0.25, 0.5, -1.25, 1.25, -0.5, 0.75, -0.75)
---
version: 1
name: aten.sort.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4] = input
    sort = aten.sort.default(x, 0, True)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[1,3,4](-0.25, 1.25, 1.5, -1.75, 0.5, 0.25, -1, 0.75, 1.75, -1.5, 1, -0.75)
---
version: 1
name: aten.sort.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    sort = aten.sort.default(x, 1, True)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4](0.25, -1.25, 0.75, 0.5, -1, -0.5, -0.75, 1.5, 0, -1.75, 1.75, -1.5)
---
version: 1
name: aten.sort.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4,1] = input
    sort = aten.sort.default(x, -2)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[1,3,4,1](0.75, 1.75, 0.5, -0.75, 1.5, -1.5, 0.25, -0.25, -1, -1.25, -0.5, -1.75)
---
version: 1
name: aten.sort.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,0] = input
    sort = aten.sort.default(x, -2, True)
    getitem = getitem(sort, 0)
    return getitem
  examples:
    x: f32[1,0]
