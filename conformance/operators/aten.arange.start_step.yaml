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
    x: f32[2,3,2,2]{12,1,6,3} = input
    arange = aten.arange.start_step(0, 2, dtype=f64, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[2,3,2,2]{12,1,6,3}(1.297, -0.257, 1.836, -0.214, -1.132, -0.247, -1.154, 0.361, -0.292, 1.69, -0.506, 0.611, 1.736, -1.006, 0.267, -1.073, 0.914, -0.843, -1.298, -0.692, 0.934, 1.906, -1.357, 1.528)
---
version: 1
name: aten.arange.start_step 6
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2] = input
    arange = aten.arange.start_step(0, 2, dtype=i64, device=device("cpu"), pin_memory=False)
    return arange
  examples:
    x: f32[2,2](0.769, 0.866, 1.099, 0.587)
---
version: 1
name: aten.arange.start_step 7
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    arange = aten.arange.start_step(0.5, 3.5, 0.75, dtype=bf16, device=device("cpu"), pin_memory=False)
    return arange
---
version: 1
name: aten.arange.start_step 8
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    arange = aten.arange.start_step(0, 0, -1, dtype=i32, device=device("cpu"), pin_memory=False)
    return arange
