version: 1
name: aten.repeat_interleave.Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i64[3] = input
    result = aten.repeat_interleave.Tensor(x, output_size=3)
    return result
  examples:
    x: i64[3](2, 0, 1)
