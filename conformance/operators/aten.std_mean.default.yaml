version: 1
name: aten.std_mean.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    std_mean = aten.std_mean.default(x)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](0.9375, -1.125, -0.875, -0.75, -1.25, 1.4375, -1.875, 0.0625, 0.375, -1.9375, -1.3125, 1.3125)
---
version: 1
name: aten.std_mean.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    std_mean = aten.std_mean.default(x, False)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: f32[4,3](-1.25, 1.9375, -1.3125, -0.0625, 1.3125, 0.3125, 0.875, -1.875, 0.375, 1.625, 1.9375, -1.9375)
---
version: 1
name: aten.std_mean.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: bf16[3,4] = input
    std_mean = aten.std_mean.default(x, False)
    getitem = getitem(std_mean, 1)
    getitem_1 = getitem(std_mean, 0)
    return getitem_1, getitem
  examples:
    x: bf16[3,4](0.765625, -1.6171875, -1.1015625, 1.2421875, -1.578125, 0.020996094, -0.5390625, 0.8359375, 1.078125, 0.20507812, 1.8671875, -1.9921875)
