version: 1
name: aten.convolution.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[3,2,2] requires_grad = parameter(weight)
    x: f32[2,2,2] = input
    y: f32[3] = input
    convolution = aten.convolution.default(x, p_weight, y, [1], [0], [1], False, [0], 1)
    return convolution
  state:
    weight: f32[3,2,2] requires_grad(-1.002, -1.054, 0.628, 0.815, 1.213, -0.981, -1.754, -1.444, -1.101, 0.499, 0.562, 0.867)
  examples:
    x: f32[2,2,2](-1.0625, 0.1875, -1.9375, -1.3125, -0.6875, -0.0625, 1.875, 1.375)
    y: f32[3](0.4375, -0.0625, -0.3125)
---
version: 1
name: aten.convolution.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[2,2,1,3,1] = constant(table)
    x: f32[4,2,3,3,1] = input
    convolution = aten.convolution.default(x, c_table, None, [2, 1, 2], [0, 0, 0], [2, 2, 2], True, [1, 0, 0], 2)
    return convolution
  state:
    table: f32[2,2,1,3,1](0.5625, -0.75, -0.125, -1.25, -1.4375, -0.25, -1.25, -1.1875, -0.3125, 0.1875, -1.125, 0.4375)
  examples:
    x: 'f32[4,2,3,3,1](base64 "AADgPwAAUL8AANi/AACAvQAAiL8AAJg/AABAvgAAYL8AAMi/AACoPwAAQD4AAMg/AAAAwAAAuD8AAJC/AACAPwAAAD8AAAAAAACoPwAAIL8AAFC/AACAPwAA0D8AACC/AABAPwAAoL8AABA/AACgvwAAQD8AAPC/AACAPwAAgL0AACA/AADoPwAAsL8AAMg/AADovwAA+D8AAOA/AACgvwAAQD4AAOi/AADYvwAAgD8AAJg/AADwPwAA6D8AANi/AACovwAAID8AADC/AAAQvwAAyD8AALA/AACYPwAA4L4AAMA+AAC4PwAAIL8AAMg/AACIPwAAgD0AAIi/AABAPgAAyD8AAMC+AADgPgAAED8AAHC/AACAvwAAmL8AAHA/")'
---
version: 1
name: aten.convolution.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[2,1,2,3]{6,1,3,1} = constant(table)
    x: f32[1,2,2,1] = input
    convolution = aten.convolution.default(x, c_table, None, [2, 1], [0, 0], [1, 1], True, [0, 0], 1)
    return convolution
  state:
    table: f32[2,1,2,3]{6,1,3,1}(28, -56, -84, 56, 0, -56, 84, -84, 84, 84, -84, 112)
  examples:
    x: f32[1,2,2,1](-1, -2, -1.5, 0.5)
