version: 1
name: aten.bucketize.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3] = input
    result = aten.bucketize.Tensor(x, y)
    return result
  examples:
    y: f32[3](-1, 0.25, 1)
