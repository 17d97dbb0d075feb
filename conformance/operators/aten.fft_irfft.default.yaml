version: 1
name: aten.fft_irfft.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: c64[3,4] = input
    result = aten.fft_irfft.default(x)
    return result
