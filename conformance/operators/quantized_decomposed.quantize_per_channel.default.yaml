version: 1
name: quantized_decomposed.quantize_per_channel.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[4] = constant(table)
    c_table_3: i64[4] = constant(table_3)
    x: f32[4] = input
    quantize_per_channel = quantized_decomposed.quantize_per_channel.default(x, c_table, c_table_3, 0, 0, 255, u8)
    return quantize_per_channel
  state:
    table: f32[4](0.05, 1, 0.05, 0.05)
    table_3: i64[4](125, 1, 128, 125)
  examples:
    x: f32[4](-1.4375, -1.5625, -1.5, -0.5625)
---
version: 1
name: quantized_decomposed.quantize_per_channel.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[4] = constant(table)
    c_table_3: i64[4] = constant(table_3)
    x: f32[2,1,4] = input
    quantize_per_channel = quantized_decomposed.quantize_per_channel.default(x, c_table, c_table_3, 2, -128, 127, i8)
    return quantize_per_channel
  state:
    table: f32[4](1, 0.02, 0.05, 0.125)
    table_3: i64[4](0, 5, -3, -3)
  examples:
    x: f32[2,1,4](1.362, 0.215, -1.945, -0.05, -0.009, -1.182, 1.273, -0.912)
---
version: 1
name: quantized_decomposed.quantize_per_channel.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[4] = constant(table)
    c_table_3: i64[4] = constant(table_3)
    x: f32[4,3,1,4]{12,1,12,3} = input
    quantize_per_channel = quantized_decomposed.quantize_per_channel.default(x, c_table, c_table_3, 3, 1, 255, u8)
    return quantize_per_channel
  state:
    table: f32[4](0.05, 0.125, 1, 1)
    table_3: i64[4](1, 1, 128, 125)
  examples:
    x: f32[4,3,1,4]{12,1,12,3}(1.972, -0.021, 0.773, 1.626, 1.248, 0.52, 1.448, -1.963, -1.09, -0.429, -0.13, 0.448, 1.868, -1.212, -0.608, 0.865, 0.154, -0.564, -0.253, 1.305, 1.422, 1.384, -1.474, -1.517, 0.133, -0.432, 0.983, 0.054, -1.332, -1.887, -0.999, -1.234, 1.809, 0.755, -1.733, -0.48, -1.272, 0.197, -1.075, 1.035, -0.053, 0.449, 0.463, -1.185, -0.023, 0.456, -0.697, 0.766)
