version: 1
name: aten.split.Tensor 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4,1]{4,1,1,1} = input
    split = aten.split.Tensor(x, 1, 0)
    getitem = getitem(split, 2)
    getitem_1 = getitem(split, 1)
    getitem_2 = getitem(split, 0)
    return getitem_2, getitem_1, getitem
  examples:
    x: f32[3,1,4,1]{4,1,1,1}(1.9375, 0.8125, -1.9375, 1.8125, -0.125, -0.5625, -0.625, 1.625, 0.8125, 1.75, -1, 0.25)
---
version: 1
name: aten.split.Tensor 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,1,3] = input
    split = aten.split.Tensor(x, 3, 2)
    getitem = getitem(split, 0)
    return getitem
  examples:
    x: f32[4,1,3](-1.584, -0.307, -1.989, 0.499, 0.854, 1.632, -0.455, 1.414, 1.059, 1.498, 1.602, 0.656)
---
version: 1
name: aten.split.Tensor 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    split = aten.split.Tensor(x, 1, -1)
    getitem = getitem(split, 0)
    return getitem
  examples:
    x: f32[3,4,1](-0.504, 1.527, -1.973, 1.62, -0.83, 1.117, 1.258, -1.283, 1.169, 1.999, 1.651, 0.215)
---
version: 1
name: aten.split.Tensor 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    split = aten.split.Tensor(x, 1, 1)
    getitem = getitem(split, 3)
    getitem_1 = getitem(split, 2)
    getitem_2 = getitem(split, 1)
    getitem_3 = getitem(split, 0)
    return getitem_3, getitem_2, getitem_1, getitem
  examples:
    x: f32[3,4](-1.111, 0.934, -1.825, 1.276, -0.909, -1.068, -0.766, 1.021, -0.066, -0.025, -0.495, -0.315)
---
version: 1
name: aten.split.Tensor 5
system: operators
tags: [operators]
program:
  graph: |
    x: i32[1,4,1,3] = input
    split = aten.split.Tensor(x, 1)
    getitem = getitem(split, 0)
    return getitem
  examples:
    x: i32[1,4,1,3](-1, 2, 4, 5, -1, 3, 1, -4, 0, -1, -5, 0)
