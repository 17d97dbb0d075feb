version: 1
name: quantized_decomposed.dequantize_per_tensor.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[3,1,3] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 1.0, 1, 1, 255, u8)
    return dequantize_per_tensor
  examples:
    x: u8[3,1,3](3, 1, 5, 3, 4, 2, 4, 2, 2)
---
version: 1
name: quantized_decomposed.dequantize_per_tensor.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[3,4] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 0.02, 133, 1, 255, u8, out_dtype=f32)
    return dequantize_per_tensor
  examples:
    x: u8[3,4](0, 5, 0, 4, 0, 5, 5, 5, 2, 3, 5, 5)
---
version: 1
name: quantized_decomposed.dequantize_per_tensor.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: u8[1,1,3,4] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 1.0, 128, 0, 255, u8, out_dtype=f16)
    return dequantize_per_tensor
  examples:
    x: u8[1,1,3,4](0, 5, 5, 0, 1, 5, 1, 5, 2, 4, 1, 5)
---
version: 1
name: quantized_decomposed.dequantize_per_tensor.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    x: i8[4,3] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, -3, -128, 127, i8, out_dtype=f32)
    return dequantize_per_tensor
  examples:
    x: i8[4,3](-2, 1, -5, -1, -1, 2, 3, 0, 0, 2, -1, 2)
