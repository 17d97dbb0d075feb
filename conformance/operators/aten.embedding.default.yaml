version: 1
name: aten.embedding.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3,1,4] = input
    y: f32[3,1] = input
    embedding = aten.embedding.default(y, x)
    return embedding
  examples:
    x: i64[3,1,4](0, 0, 0, 1, 1, 2, 0, 0, 0, 0, 1, 2)
    y: f32[3,1](1.481, -0.6, -1.232)
---
version: 1
name: aten.embedding.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_bias: f32[7,2] requires_grad = parameter(bias)
    x: i64[1,1] = input
    embedding = aten.embedding.default(p_bias, x, 0)
    return embedding
  state:
    bias: f32[7,2] requires_grad(-0.395, 1.172, 0.756, 1.156, -1.21, 0.198, -1.067, -1.031, -0.433, -1.269, 1.008, -0.098, -1.087, 1.323)
  examples:
    x: i64[1,1](4)
---
version: 1
name: aten.embedding.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    p_weight: f32[4,3] requires_grad = parameter(weight)
    x: i64[4,3] = input
    embedding = aten.embedding.default(p_weight, x, 1)
    return embedding
  state:
    weight: f32[4,3] requires_grad(1.661, -0.108, 1.542, 0.85, 0.991, 1.124, 0.333, 0.526, -0.909, 0.008, -0.087, 0.672)
  examples:
    x: i64[4,3](1, 2, 2, 0, 1, 3, 3, 3, 2, 2, 2, 0)
---
version: 1
name: aten.embedding.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    b_cache: f32[4,3] = buffer(cache)
    x: i32[3] = input
    embedding = aten.embedding.default(b_cache, x)
    return embedding
  state:
    cache: f32[4,3](-0.1875, 1.75, -0.9375, -0.875, 1.75, 1.5625, -1.5625, 1.875, 1.625, -0.25, 0.625, 1.875)
  examples:
    x: i32[3](0, 1, 0)
