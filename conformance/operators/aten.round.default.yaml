version: 1
name: aten.round.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,3]{3,3,1} = input
    round_1 = aten.round.default(x)
    return round_1
  examples:
    x: f32[1,4,3]{3,3,1}(-1.856, -0.688, 0.899, -0.61, -1.855, -0.205, 0.629, 0.1, 0.41, -0.819, -1.664, 1.187)
---
version: 1
name: aten.round.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[3,4,1] = input
    round_1 = aten.round.default(x)
    return round_1
  examples:
    x: i16[3,4,1](1, 4, -4, 5, -3, 4, -1, 5, -4, 0, -4, 2)
---
version: 1
name: aten.round.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f16[1,1,3,4] = input
    round_1 = aten.round.default(x)
    return round_1
  examples:
    x: f16[1,1,3,4](-0.0625, -0.9375, -1.9375, -0.0625, -1.75, 1.5, 0.1875, 0.25, -1.375, -1.25, 2, 2)
