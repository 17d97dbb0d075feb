version: 1
name: aten.to.device 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.to.device(x, device("cpu"), f16)
    return result
