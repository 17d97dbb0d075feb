version: 1
name: aten.topk.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,2] = input
    topk = aten.topk.default(x, 1, -1)
    getitem = getitem(topk, 1)
    getitem_1 = getitem(topk, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,2](-0.5, 1.25, 0.25, -0.25, 0, -1.25, -0.75, 1)
---
version: 1
name: aten.topk.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    topk = aten.topk.default(x, 3, 0, False)
    getitem = getitem(topk, 1)
    getitem_1 = getitem(topk, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,2,2](-1.25, -1, 0.5, -0.75, 0, -0.25, -1.75, 1, 0.75, 1.25, 0.25, 1.5)
---
version: 1
name: aten.topk.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,1,3] = input
    topk = aten.topk.default(x, 2, 3)
    getitem = getitem(topk, 1)
    getitem_1 = getitem(topk, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,1,1,3](0.25, 1, 1.5, 0.75, -0.5, 1.75, 1.25, -1.75, -1, -1.5, 0.5, -0.75)
---
version: 1
name: aten.topk.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,2,2] = input
    topk = aten.topk.default(x, 2, 1, False)
    getitem = getitem(topk, 1)
    getitem_1 = getitem(topk, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,2,2](1.5, -1, -0.75, 0.25, 0, 1, -0.5, -1.25, 0.75, 1.25, -1.5, 1.75)
---
version: 1
name: aten.topk.default 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,4] = input
    topk = aten.topk.default(x, 3, -1, False)
    getitem = getitem(topk, 1)
    getitem_1 = getitem(topk, 0)
    return getitem_1, getitem
  examples:
    x: i64[3,4](-2, 4, 9, -10, 0, -6, 12, 3, 2, -4, 5, -1)
