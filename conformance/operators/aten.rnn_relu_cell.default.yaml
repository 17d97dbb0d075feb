version: 1
name: aten.rnn_relu_cell.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    y: f32[3,4] = input
    z: f32[4,4] = input
    result = aten.rnn_relu_cell.default(x, y, z, z)
    return result
