version: 1
name: aten.channel_shuffle.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,4,2,2] = input
    result = aten.channel_shuffle.default(x, 2)
    return result
