version: 1
name: aten.replication_pad3d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,3,2] = input
    replication_pad3d = aten.replication_pad3d.default(x, [1, 1, 0, 1, 0, 0])
    return replication_pad3d
  examples:
    x: f32[2,1,3,2](1.503, 1.076, 1.393, -1.375, 1.157, -0.796, -1.769, -0.028, 1.89, 0.169, 1.9, -1.699)
---
version: 1
name: aten.replication_pad3d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,3,1,2] = input
    replication_pad3d = aten.replication_pad3d.default(x, [0, 0, 2, 1, 2, 2])
    return replication_pad3d
  examples:
    x: f32[2,3,1,2](-0.5, 0.25, 0.9375, -1.0625, -1.5, 1.3125, 0.125, -0.125, 0.6875, 1.8125, 0.3125, -1.4375)
---
version: 1
name: aten.replication_pad3d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[4,3,1,1] = input
    replication_pad3d = aten.replication_pad3d.default(x, [2, 0, 0, 1, 0, 2])
    return replication_pad3d
  examples:
    x: bf16[4,3,1,1](-1.625, 1.125, -1, -1.5, -0.625, -0.1875, -1, -1.8125, 1.3125, 0.9375, 0.75, 1.9375)
