version: 1
name: aten.replication_pad1d.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    replication_pad1d = aten.replication_pad1d.default(x, [0, 0])
    return replication_pad1d
  examples:
    x: f32[4,3](1.938, 0.712, -0.784, 1.414, 1.237, 1.385, 1.293, 1.922, 0.393, -1.649, 1.373, 1.883)
---
version: 1
name: aten.replication_pad1d.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    replication_pad1d = aten.replication_pad1d.default(x, [0, 2])
    return replication_pad1d
  examples:
    x: f32[3,4](-1.5, -0.125, -1.4375, 1.625, -1.125, -1.75, 1.375, 1.3125, 0.375, -2, 0.6875, 0.125)
---
version: 1
name: aten.replication_pad1d.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f16[4,3] = input
    replication_pad1d = aten.replication_pad1d.default(x, [1, 2])
    return replication_pad1d
  examples:
    x: f16[4,3](-1.3125, -0.6875, -0.3125, -0.6875, 0.375, 1.3125, 0.0625, -0.5, -0.6875, 0.875, 1.4375, 1.75)
