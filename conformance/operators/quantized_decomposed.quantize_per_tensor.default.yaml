version: 1
name: quantized_decomposed.quantize_per_tensor.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[2,1,3] = input
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(x, 1.0, 1, 0, 255, u8)
    return quantize_per_tensor
  examples:
    x: f32[2,1,3](0.543, -0.822, 0.696, 1.206, 0.514, -1.475)
---
version: 1
name: quantized_decomposed.quantize_per_tensor.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(x, 0.125, -127, -128, 127, i8)
    return quantize_per_tensor
  examples:
    x: f32[3,4](-1.153, 0.781, -1.246, 0.807, 0.929, 0.353, 1.282, 1.054, 1.559, -0.069, -1.83, -0.54)
---
version: 1
name: quantized_decomposed.quantize_per_tensor.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[3,4] = input
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(x, 1.0, 133, 1, 255, u8)
    return quantize_per_tensor
  examples:
    x: f32[3,4](1.574, -0.126, 0.127, -0.766, 0.207, 0.58, 1.723, -0.88, -1.917, -1.741, 1.252, 1.526)
---
version: 1
name: quantized_decomposed.quantize_per_tensor.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: f32[0,1,3] = input
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(x, 0.05, 0, -127, 127, i8)
    return quantize_per_tensor
  examples:
    x: f32[0,1,3]
