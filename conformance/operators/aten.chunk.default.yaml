version: 1
name: aten.chunk.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,4] = input
    chunk = aten.chunk.default(x, 1)
    getitem = getitem(chunk, 0)
    return getitem
  examples:
    x: f32[4,4](-0.762, 0.695, 1.569, -1.205, 1.286, 0.894, 0.153, 0.239, 0.768, -0.478, -0.101, 0.084, 0.503, -1.644, -0.478, -1.605)
---
version: 1
name: aten.chunk.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4,1] = input
    chunk = aten.chunk.default(x, 2, -2)
    getitem = getitem(chunk, 1)
    getitem_1 = getitem(chunk, 0)
    return getitem_1, getitem
  examples:
    x: f32[3,4,1](-0.75, -1.8125, -1.625, -1.6875, -1.0625, 2, -2, 0.5625, -1.125, 1.0625, -1.1875, -0.125)
---
version: 1
name: aten.chunk.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4,1] = input
    chunk = aten.chunk.default(x, 4, 1)
    getitem = getitem(chunk, 2)
    getitem_1 = getitem(chunk, 1)
    getitem_2 = getitem(chunk, 0)
    return getitem_2, getitem, getitem_1
  examples:
    x: f32[1,3,4,1](-0.997, 0.763, 0.692, 1.422, -1.726, -0.588, 0.982, -1.103, -0.333, -1.842, -1.033, 1.14)
---
version: 1
name: aten.chunk.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,3,2] = input
    chunk = aten.chunk.default(x, 3, 2)
    getitem = getitem(chunk, 1)
    getitem_1 = getitem(chunk, 0)
    return getitem_1, getitem
  examples:
    x: f32[2,3,2](-1.658, -0.711, -1.731, -1.341, -1.06, 0.935, 1.838, -1.905, 0.98, -0.745, 0.182, 0.532)
---
version: 1
name: aten.chunk.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: bool[3,4] = input
    chunk = aten.chunk.default(x, 2)
    getitem = getitem(chunk, 1)
    getitem_1 = getitem(chunk, 0)
    return getitem_1, getitem
  examples:
    x: bool[3,4](1, 0, 0, 0, 1, 1, 1, 0, 1, 0, 1, 1)
