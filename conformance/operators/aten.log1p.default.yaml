version: 1
name: aten.log1p.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,3,4]{1,4,1} = input
    log1p = aten.log1p.default(x)
    return log1p
  examples:
    x: f32[1,3,4]{1,4,1}(-0.384, 0.724, -0.337, 0.594, 1.725, 0.642, 1.102, 0.294, -0.82, -0.716, 0.482, 1.459)
---
version: 1
name: aten.log1p.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[1,1,4,3]{12,1,3,1} = input
    log1p = aten.log1p.default(x)
    return log1p
  examples:
    x: f16[1,1,4,3]{12,1,3,1}(0.13903809, 0.9638672, 1.2207031, 1.1767578, 0.6479492, 0.32299805, 0.024993896, -0.54589844, 0.2590332, 1.8671875, 0.3491211, -0.71191406)
---
version: 1
name: aten.log1p.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3,1]{12,1,4,4} = input
    log1p = aten.log1p.default(x)
    return log1p
  examples:
    x: f32[1,4,3,1]{12,1,4,4}(-0.75, 1, 0.875, 0.0625, 1.625, -0.4375, 0.875, 1.6875, 0.9375, -0.3125, 0.1875, 1.0625)
