version: 1
name: aten.matmul.default 1
system: operators
tags: [operators]
program:
  graph: |
    p_weight: f32[4,3] requires_grad = parameter(weight)
    x: f32[1,4] = input
    matmul = aten.matmul.default(x, p_weight)
    return matmul
  state:
    weight: f32[4,3] requires_grad(0.559, -1.599, 0.198, 0.996, -0.169, 0.749, 1.901, -1.907, -1.559, -0.413, 0.239, 0.43)
  examples:
    x: f32[1,4](1.883, -0.027, -0.292, -1.019)
---
version: 1
name: aten.matmul.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[2,1,4,1] = input
    y: f32[2,1,1,2] = input
    matmul = aten.matmul.default(x, y)
    return matmul
  examples:
    x: f32[2,1,4,1](-0.735, -0.431, -0.173, 1.027, -1.113, -1.538, -1.39, 0.691)
    y: f32[2,1,1,2](-1.125, -0.875, 1, -0.5)
---
version: 1
name: aten.matmul.default 3
system: operators
tags: [operators]
program:
  graph: |
    p_bias: f32[3,4] requires_grad = parameter(bias)
    x: f32[0,2,4,3] = input
    matmul = aten.matmul.default(x, p_bias)
    return matmul
  state:
    bias: f32[3,4] requires_grad(0.3125, -1.5625, -1.75, -0.8125, -0.1875, -0.1875, 1.375, 0.75, -0.5, -1.8125, -0.0625, 1.75)
  examples:
    x: f32[0,2,4,3]
