version: 1
name: aten.bucketize.Scalar 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    result = aten.bucketize.Scalar(0.25, x)
    return result
  examples:
    x: f32[3](-1, 0.25, 1)
