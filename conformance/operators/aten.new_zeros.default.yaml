version: 1
name: aten.new_zeros.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,3] = input
    y: f32[1,1] = input
    new_zeros = aten.new_zeros.default(x, [1, 1], pin_memory=False)
    return new_zeros
  examples:
    x: f32[1,3](-0.324, -0.464, 0.085)
    y: f32[1,1](0.239)
---
version: 1
name: aten.new_zeros.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    new_zeros = aten.new_zeros.default(x, [3], dtype=f32, pin_memory=False)
    return new_zeros
  examples:
    x: f32[4,3](-0.6875, 1.5625, -1.9375, 1.0625, 0.1875, 1.1875, -2, -1.25, -0.875, 0.625, 1.3125, -1.75)
---
version: 1
name: aten.new_zeros.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,2] = input
    new_zeros = aten.new_zeros.default(x, [], dtype=i8, pin_memory=False)
    return new_zeros
  examples:
    x: f32[4,2](-1.756, 0.765, 0.624, -0.568, 0.266, -0.951, -0.533, 1.932)
---
version: 1
name: aten.new_zeros.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2] = input
    y: f16[3,2,2] = input
    new_zeros = aten.new_zeros.default(x, [3, 2, 2], dtype=f16, pin_memory=False)
    return new_zeros
  examples:
    x: f32[3,2,2](-0.875, -0.875, -1.3125, 1.0625, -0.6875, -0.1875, -1.3125, -1.4375, -1.9375, -0.5625, -1.9375, -0.9375)
    y: f16[3,2,2](-1.125, -1.5, -0.125, -0.3125, 1, -0.875, 1.625, 1.875, 0.75, -0.125, 1.5625, 1.6875)
---
version: 1
name: aten.new_zeros.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: i8[1,3,3] = input
    new_zeros = aten.new_zeros.default(x, [2], pin_memory=False)
    return new_zeros
  examples:
    x: i8[1,3,3](1, 3, 3, -1, -2, 4, -3, 0, 3)
