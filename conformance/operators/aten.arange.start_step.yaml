version: 1
name: aten.arange.start_step 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,4] = input
    arange = aten.arange.start_step(0, 1, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[1,2,4](-0.5, 1.6875, 0.125, -1.125, -1.25, 1.25, 2, -0.375)
---
version: 1
name: aten.arange.start_step 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    arange = aten.arange.start_step(0.25, 1.25, 0.25, dtype=f16, device=device("cpu"), pin_memory=False)
    return arange
---
version: 1
name: aten.arange.start_step 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    arange = aten.arange.start_step(2, 14, 3, dtype=f32, device=device("cpu"), pin_memory=False)
    return arange
---
version: 1
name: aten.arange.start_step 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    arange = aten.arange.start_step(-3, -7, -1, dtype=i32, device=device("cpu"), pin_memory=False)
    return arange
---
version: 1
name: aten.arange.start_step 5
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    arange = aten.arange.start_step(0, 0, -1, dtype=i32, device=device("cpu"), pin_memory=False)
    return arange
