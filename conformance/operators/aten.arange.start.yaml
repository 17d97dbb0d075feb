version: 1
name: aten.arange.start 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,4,3,1] = input
    arange = aten.arange.start(0, 1, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[1,4,3,1](-0.1875, 1.25, -0.9375, -1.75, 1.375, -1.8125, 1.25, 1.5, -1.8125, -0.1875, 0.875, -0.6875)
---
version: 1
name: aten.arange.start 2
system: operators
tags: [operators]
program:
  graph: |
    arange = aten.arange.start(-2.0, 2.0, dtype=f32, device=device("cpu"), pin_memory=False)
    return arange
---
version: 1
name: aten.arange.start 3
system: operators
tags: [operators]
program:
  graph: |
    arange = aten.arange.start(2, 6, dtype=f64, device=device("cpu"), pin_memory=False)
    return arange
---
version: 1
name: aten.arange.start 4
system: operators
tags: [operators]
program:
  graph: |
    arange = aten.arange.start(-3, -1, dtype=i32, device=device("cpu"), pin_memory=False)
    return arange
---
version: 1
name: aten.arange.start 5
system: operators
tags: [operators]
program:
  graph: |
    x: f64[0,3] = input
    arange = aten.arange.start(0, 0, dtype=f32, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f64[0,3]
