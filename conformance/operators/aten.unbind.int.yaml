version: 1
name: aten.unbind.int 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3] = input
    unbind = aten.unbind.int(x, 0)
    getitem = getitem(unbind, 2)
    getitem_1 = getitem(unbind, 1)
    getitem_2 = getitem(unbind, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[3,3](1.4375, 0.875, -0.875, -0.375, -1.0625, 1.4375, -1.8125, -1.375, 1.9375)
---
version: 1
name: aten.unbind.int 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    unbind = aten.unbind.int(x, -2)
    getitem = getitem(unbind, 2)
    getitem_1 = getitem(unbind, 1)
    getitem_2 = getitem(unbind, 0)
    return getitem_2, getitem, getitem_1
  examples:
    x: f32[3,4](0.796, 1.396, 0.299, -1.162, 0.13, 0.495, 1.565, -0.275, 0.148, 1.732, 1.895, -0.946)
---
version: 1
name: aten.unbind.int 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3] = input
    unbind = aten.unbind.int(x, 1)
    getitem = getitem(unbind, 0)
    return getitem
  examples:
    x: f32[4,1,3](-1.5, -0.75, 0.75, 1.75, 0.25, -0.6875, 1.1875, -0.25, 0.8125, 1.75, -1.0625, 1.4375)
---
version: 1
name: aten.unbind.int 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,3,1] = input
    unbind = aten.unbind.int(x, 2)
    getitem = getitem(unbind, 0)
    return getitem
  examples:
    x: f32[3,3,1](-1.3125, -0.625, 1.9375, -1.6875, 0.625, -1.1875, 1.375, 0.3125, 0.75)
---
version: 1
name: aten.unbind.int 5
system: operators
tags: [operators]
program:
  graph: |
    x: i8[4,1,2,2]{4,1,2,1} = input
    unbind = aten.unbind.int(x, -3)
    getitem = getitem(unbind, 0)
    return getitem
  examples:
    x: i8[4,1,2,2]{4,1,2,1}(1, 4, 3, 2, -2, -4, 2, -3, -1, 4, -1, -2, 0, 5, -2, -3)
