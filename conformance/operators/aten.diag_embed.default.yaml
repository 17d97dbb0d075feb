version: 1
name: aten.diag_embed.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.diag_embed.default(x)
    return result
