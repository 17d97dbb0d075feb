version: 1
name: aten.remainder.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    remainder = aten.remainder.Tensor(x, y)
    return remainder
  examples:
    x: f32[4,3](1.656, -0.564, -1.657, 0.651, 1.238, 0.73, -1.046, -0.619, -0.249, 1.703, -0.978, 0.552)
    y: f32[4,3](-1.407, -1.985, 0.395, -0.61, 0.111, -0.189, 0.963, 1.395, 1.499, 0.419, -1.775, -0.829)
---
version: 1
name: aten.remainder.Tensor 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,1] = input
    remainder = aten.remainder.Tensor(x, y)
    return remainder
  examples:
    x: f32[3,4](-0.431, -1.088, -0.8, -1.443, 1.394, -0.632, -1.52, -1.805, 0.939, -1.202, -0.983, 1.657)
    y: f32[3,1](1.079, -0.629, 0.995)
---
version: 1
name: aten.remainder.Tensor 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,1,2,2]{4,1,2,1} = input
    y: i64[3,1,2,2] = input
    remainder = aten.remainder.Tensor(x, y)
    return remainder
  examples:
    x: f32[3,1,2,2]{4,1,2,1}(0.076, 0.874, -0.492, 0.361, 0.549, -1.729, -1.211, -0.36, 1.152, 0.249, -0.563, -0.938)
    y: i64[3,1,2,2](2, 1, -3, -1, 3, -2, 1, 5, 2, 3, 1, -2)
