version: 1
name: aten.reflection_pad1d.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    reflection_pad1d = aten.reflection_pad1d.default(x, [1, 0])
    return reflection_pad1d
  examples:
    x: f32[4,3](-1, 0.125, -1.4375, 0.875, 1.9375, 1.8125, 1.9375, 1, -0.9375, 0.375, 0, -1.4375)
---
version: 1
name: aten.reflection_pad1d.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    reflection_pad1d = aten.reflection_pad1d.default(x, [1, 2])
    return reflection_pad1d
  examples:
    x: f32[4,3](0.5, -1.9375, -1.75, 0.8125, 1.625, -0.5, 1.25, -0.6875, -0.875, -1.9375, 1.5625, 1.125)
---
version: 1
name: aten.reflection_pad1d.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[3,4] = input
    reflection_pad1d = aten.reflection_pad1d.default(x, [2, 0])
    return reflection_pad1d
  examples:
    x: bf16[3,4](-1.1015625, 1.234375, 0.84765625, -0.099121094, -0.0859375, 0.5859375, 1.2578125, 1.1953125, -0.6328125, -1.578125, -0.46289062, 1.3984375)
