version: 1
name: aten.repeat_interleave.self_int 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4,1] = input
    repeat_interleave = aten.repeat_interleave.self_int(x, 1)
    return repeat_interleave
  examples:
    x: f32[1,3,4,1](-1.5, -0.125, -0.125, -0.9375, 0.875, 0.3125, -1.1875, 1.4375, 1.875, 1.875, -1.4375, 1.6875)
---
version: 1
name: aten.repeat_interleave.self_int 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    repeat_interleave = aten.repeat_interleave.self_int(x, 2, -1)
    return repeat_interleave
  examples:
    x: f32[4,3](-0.972, 0.874, -0.961, -0.169, 1.335, -1.603, 0.595, 1.416, 0.138, 0.547, -0.359, 0.326)
---
version: 1
name: aten.repeat_interleave.self_int 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3,4] = input
    repeat_interleave = aten.repeat_interleave.self_int(x, 2, 2)
    return repeat_interleave
  examples:
    x: f32[1,3,4](-1.3125, -1.25, 1.125, 0.125, -0.1875, 1.125, -0.6875, -1.5625, 1.75, 1.4375, 1.5, -0.8125)
---
version: 1
name: aten.repeat_interleave.self_int 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,4] = input
    repeat_interleave = aten.repeat_interleave.self_int(x, 2, 1)
    return repeat_interleave
  examples:
    x: f32[3,4](-1.415, -1.05, -0.015, 1.635, -1.008, -1.016, 0.551, -0.587, -0.615, 0.464, 1.098, -1.034)
---
version: 1
name: aten.repeat_interleave.self_int 5
system: operators
tags: [operators]
program:
  graph: |
    x: i8[4,1,3]{3,1,1} = input
    repeat_interleave = aten.repeat_interleave.self_int(x, 2, 2)
    return repeat_interleave
  examples:
    x: i8[4,1,3]{3,1,1}(5, -5, 5, 1, 3, -5, -4, 3, 5, -2, 0, 4)
