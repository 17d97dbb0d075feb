version: 1
name: aten.replication_pad2d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,4,1] = input
    replication_pad2d = aten.replication_pad2d.default(x, [0, 1, 0, 1])
    return replication_pad2d
  examples:
    x: f32[3,1,4,1](0.675, -0.836, 1.351, -1.95, -1.735, 0.984, 0.427, 1.86, 1.432, -1.998, 1.346, -1.267)
---
version: 1
name: aten.replication_pad2d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2]{4,1,2,1} = input
    replication_pad2d = aten.replication_pad2d.default(x, [0, 0, 2, 2])
    return replication_pad2d
  examples:
    x: f32[3,1,2,2]{4,1,2,1}(-0.16, -0.384, 0.432, 1.547, 0.821, 0.036, 0.663, 0.565, 1.094, -1.111, -0.465, -0.733)
---
version: 1
name: aten.replication_pad2d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,1,4] = input
    replication_pad2d = aten.replication_pad2d.default(x, [1, 1, 2, 0])
    return replication_pad2d
  examples:
    x: bf16[3,1,4](1.875, 1.875, 1.25, 1.0625, -1.75, -1.4375, 0.25, -1.8125, 1.8125, -0.625, 1, 1.5625)
