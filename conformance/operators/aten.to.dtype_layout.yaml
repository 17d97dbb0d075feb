version: 1
name: aten.to.dtype_layout 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.to.dtype_layout(x, dtype=f16)
    return result
