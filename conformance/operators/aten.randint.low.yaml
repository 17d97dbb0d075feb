version: 1
name: aten.randint.low 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    randint = aten.randint.low(0, 10, [1], dtype=i64, device=device("cpu"), pin_memory=False)
    return randint
---
version: 1
name: aten.randint.low 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,3] = input
    randint = aten.randint.low(-2, 10, [1, 3, 3], dtype=i32, device=device("cpu"), pin_memory=False)
    return randint
  examples:
    x: f32[1,3,3](0.4375, -0.375, -1.125, 1.8125, -0.875, -0.25, -0.1875, 0.75, -1.125)
---
version: 1
name: aten.randint.low 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    randint = aten.randint.low(2, 10, [], dtype=i64, device=device("cpu"), pin_memory=False)
    return randint
---
version: 1
name: aten.randint.low 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,0,4,4] = input
    randint = aten.randint.low(1, 10, [4, 0, 4, 4], dtype=i64, device=device("cpu"), pin_memory=False)
    return randint
  examples:
    x: f32[4,0,4,4]
