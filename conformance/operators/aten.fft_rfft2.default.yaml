version: 1
name: aten.fft_rfft2.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    result = aten.fft_rfft2.default(x)
    return result
