version: 1
name: aten.log.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3,1,1] = input
    log = aten.log.default(x)
    return log
  examples:
    x: f32[4,3,1,1](0.3125, 1.4375, 1.125, 0.3125, 1.4375, 0.8125, 0.875, 0.875, 1.25, 0.5625, 0.0625, 0.875)
---
version: 1
name: aten.log.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[1,3,4] = input
    log = aten.log.default(x)
    return log
  examples:
    x: i16[1,3,4](4, 6, 2, 1, 5, 2, 4, 1, 5, 5, 1, 6)
---
version: 1
name: aten.log.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i32[4,4] = input
    log = aten.log.default(x)
    return log
  examples:
    x: i32[4,4](6, 6, 4, 6, 5, 6, 4, 2, 5, 4, 5, 4, 6, 6, 5, 1)
