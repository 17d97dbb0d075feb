version: 1
name: aten.instance_norm.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[1,2,3,4] = input
    result = aten.instance_norm.default(x, None, None, None, None, True, 0.1, 1e-05, False)
    return result
