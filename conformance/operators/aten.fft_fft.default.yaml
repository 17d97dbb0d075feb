version: 1
name: aten.fft_fft.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: c64[3,4] = input
    result = aten.fft_fft.default(x)
    return result
