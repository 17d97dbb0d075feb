version: 1
name: aten.relu6.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    relu6 = aten.relu6.default(x)
    return relu6
  examples:
    x: f32[3,4](-0.6875, 1.9375, 2, 1.1875, 1.8125, -0.0625, 0.5625, -0.375, 1.75, -0.9375, 1.375, -1.25)
---
version: 1
name: aten.relu6.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f16[2,3,2] = input
    relu6 = aten.relu6.default(x)
    return relu6
  examples:
    x: f16[2,3,2](1.2949219, 0.5678711, 1.3144531, 0.15795898, 1.9121094, -0.97802734, 0.9560547, -1.8164062, -1.3476562, -1.3632812, 0.057006836, 0.8198242)
---
version: 1
name: aten.relu6.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: u8[3,2,1,2] = input
    relu6 = aten.relu6.default(x)
    return relu6
  examples:
    x: u8[3,2,1,2](2, 5, 1, 4, 4, 2, 5, 5, 0, 1, 5, 0)
