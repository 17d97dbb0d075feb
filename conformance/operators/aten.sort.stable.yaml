version: 1
name: aten.sort.stable 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,2] = input
    sort = aten.sort.stable(x, stable=True, dim=-1)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[1,4,2](0, 1.25, -0.25, 1, 0.75, -0.5, 0.25, -1.25)
---
version: 1
name: aten.sort.stable 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4] = input
    sort = aten.sort.stable(x, stable=True, dim=0, descending=True)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,1,4](0.5, 1, 0.25, -0.25, 0, -1.25, -1.75, 1.75, 0.75, 1.25, 1.5, -1.5)
---
version: 1
name: aten.sort.stable 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4] = input
    sort = aten.sort.stable(x, stable=True, dim=-3)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[1,3,4](-0.25, -1.25, -1.75, -0.75, 1.5, 0.75, 1.25, 0.5, -1.5, 1, 1.75, -0.5)
---
version: 1
name: aten.sort.stable 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3,1] = input
    sort = aten.sort.stable(x, stable=True, dim=1, descending=True)
    getitem = getitem(sort, 1)
    getitem_1 = getitem(sort, 0)
    return getitem_1, getitem
  examples:
    x: f32[1,4,3,1](1.5, -1.5, -0.25, 1.25, 0.25, -1, 0.5, 0.75, 1.75, -0.75, -1.75, 0)
---
version: 1
name: aten.sort.stable 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,0,3] = input
    sort = aten.sort.stable(x, stable=True, dim=1)
    getitem = getitem(sort, 0)
    return getitem
  examples:
    x: f32[1,2,0,3]
