version: 1
name: aten.cosine_similarity.default 1
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[4,3] = input
    cosine_similarity = aten.cosine_similarity.default(x, y, 1)
    return cosine_similarity
  examples:
    x: f32[4,3](-1.578, -1.326, -0.959, 1.445, -1.879, 0.745, 1.902, 0.072, -0.526, -1.394, -0.259, -0.48)
    y: f32[4,3](0.125, -1.4375, 0.8125, 1.8125, 1, 1.5625, 1.9375, -1.4375, 1.75, -0.125, 1, -1)
---
version: 1
name: aten.cosine_similarity.default 2
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4] = input
    y: f32[1] = input
    cosine_similarity = aten.cosine_similarity.default(x, y, -1, 0.5)
    return cosine_similarity
  examples:
    x: f32[4](0.25, -2, -0.25, 0.125)
    y: f32[1](1.1875)
---
version: 1
name: aten.cosine_similarity.default 3
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,2,2,1] = input
    y: f32[1] = input
    cosine_similarity = aten.cosine_similarity.default(x, y, 0, 1e-06)
    return cosine_similarity
  examples:
    x: f32[3,2,2,1](-0.5, -2, 0.375, -1.3125, 1.625, 0.6875, 1.9375, -0.1875, -1.8125, 1.9375, 1, -1.875)
    y: f32[1](-1.674)
---
version: 1
name: aten.cosine_similarity.default 4
system: operators
tags: [operators]
program:
  graph: |
    x: f32[3,1,4] = input
    y: f32[3,1,4] = input
    cosine_similarity = aten.cosine_similarity.default(x, y, 2, 0.5)
    return cosine_similarity
  examples:
    x: f32[3,1,4](0.79, -0.723, -0.861, -1.742, 1.006, 1.25, 1.153, 1.58, -1.401, -0.65, 1.246, -1.227)
    y: f32[3,1,4](1.855, 1.5, 0.078, -1.504, -0.208, -0.574, 0.292, 0.472, -1.878, -1.951, -1.646, 0.906)
---
version: 1
name: aten.cosine_similarity.default 5
system: operators
tags: [operators]
program:
  graph: |
    x: f32[4,3] = input
    y: f32[] = input
    cosine_similarity = aten.cosine_similarity.default(x, y, 1)
    return cosine_similarity
  examples:
    x: f32[4,3](1.788, -0.483, -1.333, 1.651, 0.408, 1.014, -0.422, -0.481, -1.833, 1.015, 0.809, -1.459)
    y: f32[](1.6875)
