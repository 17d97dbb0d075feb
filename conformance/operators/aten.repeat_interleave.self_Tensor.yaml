version: 1
name: aten.repeat_interleave.self_Tensor 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3] = input
    y: i64[3] = input
    result = aten.repeat_interleave.self_Tensor(x, y, output_size=3)
    return result
  examples:
    y: i64[3](2, 0, 1)
