version: 1
name: aten.trunc.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,1,3] = input
    trunc = aten.trunc.default(x)
    return trunc
  examples:
    x: f32[4,1,3](1.875, 0.5, -0.625, -0.4375, 1.0625, 1.75, -1.625, 1.3125, 1.4375, -1.375, -1.6875, -1.4375)
---
version: 1
name: aten.trunc.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,4] = input
    trunc = aten.trunc.default(x)
    return trunc
  examples:
    x: bf16[3,4](1.0703125, -0.80859375, -0.7890625, 0.8125, 0.71875, 0.5546875, 1.1015625, -0.08984375, 0.80078125, -0.34570312, -1.5, -0.76953125)
---
version: 1
name: aten.trunc.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    trunc = aten.trunc.default(x)
    return trunc
  examples:
    x: i64[4,3](4, -4, 3, 5, -5, 2, 0, -5, -3, 4, -1, -4)
