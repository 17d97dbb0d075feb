version: 1
name: aten.new_ones.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,2,4,2] = input
    new_ones = aten.new_ones.default(x, [1], pin_memory=False)
    return new_ones
  examples:
    x: f32[1,2,4,2](0.875, -1.3125, -0.25, 1.9375, -0.5625, -0.0625, -0.625, 1.1875, 1.9375, 1.1875, 1.1875, -0.5625, -1.625, 1.9375, 1.0625, -1.9375)
---
version: 1
name: aten.new_ones.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    new_ones = aten.new_ones.default(x, [], dtype=i8, pin_memory=False)
    return new_ones
  examples:
    x: f32[3,2,2](0.145, -1.801, -1.08, -0.83, -1.052, 1.477, -0.826, 0.498, 1.75, 0.151, -0.3, -1.409)
---
version: 1
name: aten.new_ones.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,1,3] = input
    new_ones = aten.new_ones.default(x, [4, 1], dtype=i32, pin_memory=False)
    return new_ones
  examples:
    x: f32[2,2,1,3](-1.446, -1.967, -0.864, 0.085, -0.602, 1.724, -1.748, -0.086, 1.507, 0.42, -0.282, -1.266)
---
version: 1
name: aten.new_ones.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,2,3] = input
    new_ones = aten.new_ones.default(x, [4], dtype=bool, pin_memory=False)
    return new_ones
  examples:
    x: f32[2,2,3](-0.0625, 1.9375, -0.3125, -0.4375, -1.9375, -0.5625, -1.3125, -0.6875, -1.3125, 1.6875, 1.1875, -0.3125)
---
version: 1
name: aten.new_ones.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[] = input
    new_ones = aten.new_ones.default(x, [4], dtype=f32, pin_memory=False)
    return new_ones
  examples:
    x: f32[](-1)
