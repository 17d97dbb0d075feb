version: 1
name: aten.reciprocal.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    reciprocal = aten.reciprocal.default(x)
    return reciprocal
  examples:
    x: f32[3,4](-1.741, 1.736, 1.052, -1.791, -0.988, -1.714, 0.462, 1.422, 0.955, -0.625, 0.411, -1.349)
---
version: 1
name: aten.reciprocal.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: bf16[4,3] = input
    reciprocal = aten.reciprocal.default(x)
    return reciprocal
  examples:
    x: bf16[4,3](1.8203125, 0.21484375, 0.7734375, 1.8515625, -1.921875, -0.33398438, 0.96875, -1.421875, -0.17578125, 1.25, 0.66015625, -0.77734375)
---
version: 1
name: aten.reciprocal.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[4,3] = input
    reciprocal = aten.reciprocal.default(x)
    return reciprocal
  examples:
    x: i64[4,3](-1, 1, 4, -5, 1, 4, -4, 4, 1, 5, 4, 4)
