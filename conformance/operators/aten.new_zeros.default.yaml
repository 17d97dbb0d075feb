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
    x: f32[2,3,1,1,2] = input
    y: f32[1,1,1,4,4] = input
    new_zeros = aten.new_zeros.default(x, [1, 1, 1, 4, 4], dtype=bf16, pin_memory=False)
    return new_zeros
  examples:
    x: f32[2,3,1,1,2](0.213, 0.031, 0.587, 0.217, 0.367, -1.796, -1.503, 1.213, 1.93, -0.667, 1.585, -0.253)
    y: f32[1,1,1,4,4](-0.6875, -0.375, -0.8125, 0.8125, 1.8125, -1.625, -0.25, 0.9375, -0.1875, -0.9375, 0.5, -1.125, -1.25, -0.5625, -1.75, -0.6875)
---
version: 1
name: aten.new_zeros.default 6
system: operators
tags: [operators]
program:
  graph: |
    x: f32[1,1,3,3] = input
    y: f32[4] = input
    new_zeros = aten.new_zeros.default(x, [4], dtype=u8, pin_memory=False)
    return new_zeros
  examples:
    x: f32[1,1,3,3](-1.125, -1.375, -1, -0.875, -0.75, -1.6875, 1.9375, -0.1875, 0.0625)
    y: f32[4](-1.852, 0.886, 1.29, -1.035)
---
version: 1
name: aten.new_zeros.default 7
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,4] = input
    new_zeros = aten.new_zeros.default(x, [1, 2, 3], dtype=i16, pin_memory=False)
    return new_zeros
  examples:
    x: f32[2,1,4](1.23, -1.511, -0.419, 1.52, 0.624, -0.228, 1.001, 0.533)
---
version: 1
name: aten.new_zeros.default 8
system: operators
tags: [operators]
program:
  graph: |
    x: i8[1,3,3] = input
    new_zeros = aten.new_zeros.default(x, [2], pin_memory=False)
    return new_zeros
  examples:
    x: i8[1,3,3](1, 3, 3, -1, -2, 4, -3, 0, 3)
