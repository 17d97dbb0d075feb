version: 1
name: aten._fft_c2c.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: c64[3,4] = input
    result = aten._fft_c2c.default(x, [1], 0, True)
    return result
