version: 1
name: aten._fft_r2c.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten._fft_r2c.default(x, [1], 0, True)
    return result
