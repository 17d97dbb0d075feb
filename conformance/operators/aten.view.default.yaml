version: 1
name: aten.view.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,1] = input
    view = aten.view.default(x, [1])
    return view
  examples:
    x: f32[1,1](0.6875)
---
version: 1
name: aten.view.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,2,3] = input
    view = aten.view.default(x, [2, 2, 1, -1])
    return view
  examples:
    x: f32[2,2,3](-0.875, -1.3125, 1.625, -1.4375, -1.25, 1.375, -0.1875, -1.625, 0.25, -1.625, 0.6875, 0.0625)
---
version: 1
name: aten.view.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1] = input
    view = aten.view.default(x, [])
    return view
  examples:
    x: f32[1](-0.761)
---
version: 1
name: aten.view.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i16[3,3,1]{3,1,9} = input
    view = aten.view.default(x, [3, 1, 3, 1])
    return view
  examples:
    x: i16[3,3,1]{3,1,9}(3, -4, 0, -2, -5, -1, -1, -4, -5)
