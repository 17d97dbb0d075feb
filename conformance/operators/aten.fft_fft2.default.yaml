version: 1
name: aten.fft_fft2.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: c64[3,4] = input
    result = aten.fft_fft2.default(x)
    return result
