version: 1
name: aten.arange.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,4,4] = input
    arange = aten.arange.default(1, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[1,1,4,4](-1.056, -0.183, -1.885, 0.397, 0.842, -0.503, 1.242, -1.114, 1.784, 0.076, -1.661, -1.298, 0.363, -1.23, -0.252, 0.127)
---
version: 1
name: aten.arange.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: i64[3,4] = input
    arange = aten.arange.default(3, dtype=i64, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: i64[3,4](3, 0, 3, -4, 5, -4, -4, 2, 5, -1, -1, -4)
---
version: 1
name: aten.arange.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3]{1,1,4} = input
    arange = aten.arange.default(1, dtype=f32, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[1,4,3]{1,1,4}(-0.4375, 0.5, -0.625, -0.9375, 0.3125, 1.125, 1.0625, -0.6875, -0.6875, 0.75, 0.6875, -1.75)
---
version: 1
name: aten.arange.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,4]{1,2} = input
    arange = aten.arange.default(2, dtype=i32, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[2,4]{1,2}(1.109, -0.147, -0.177, -0.365, 1.765, -1.984, 0.426, -1.004)
---
version: 1
name: aten.arange.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[0,2,2] = input
    arange = aten.arange.default(0, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[0,2,2]
