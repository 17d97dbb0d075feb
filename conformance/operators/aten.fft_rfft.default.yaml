version: 1
name: aten.fft_rfft.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.fft_rfft.default(x)
    return result
