version: 1
name: quantized_decomposed.dequantize_per_channel.default 1
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[4] = constant(table)
    c_table_3: i64[4] = constant(table_3)
    x: u8[4] = input
    dequantize_per_channel = quantized_decomposed.dequantize_per_channel.default(x, c_table, c_table_3, 0, 0, 255, u8)
    return dequantize_per_channel
  state:
    table: f32[4](1)
    table_3: i64[4](1, 128, 128, 133)
  examples:
    x: u8[4](5, 4, 1, 3)
---
version: 1
name: quantized_decomposed.dequantize_per_channel.default 2
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[4] = constant(table)
    c_table_3: i64[4] = constant(table_3)
    x: u8[3,4,4,4] = input
    dequantize_per_channel = quantized_decomposed.dequantize_per_channel.default(x, c_table, c_table_3, 2, 1, 255, u8, out_dtype=f16)
    return dequantize_per_channel
  state:
    table: f32[4](0.02, 0.125, 0.125, 0.02)
    table_3: i64[4](133, 125, 1, 1)
  examples:
    x: 'u8[3,4,4,4](base64 "BAMDBAMFAAUFAwAEBAMABAICAwUFAAIEAgUDAwIDAgAFAwECBAEFAAEDAAAEAAMBAgAAAAIBAAEEBAADBAQAAAAABAEEAAEDAgUAAgUDBQUFAQADAQACBQECBAMCBAMAAQEDAgQFAwIFAwUEAwIFBAIABAEAAwQCAQQAAQQFBAUCAgEABQMABQUFAwEFAwUEAAAEAwQBAQIFAgQBAQUBBQUBBQQFBQIFAQEBAgACAQMFAQEAAgAEAwQDBQIBBQEC")'
---
version: 1
name: quantized_decomposed.dequantize_per_channel.default 3
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[4] = constant(table)
    c_table_3: i64[4] = constant(table_3)
    x: u8[3,4] = input
    dequantize_per_channel = quantized_decomposed.dequantize_per_channel.default(x, c_table, c_table_3, 1, 0, 255, u8, out_dtype=f32)
    return dequantize_per_channel
  state:
    table: f32[4](0.05, 1, 0.02, 0.02)
    table_3: i64[4](125, 128, 125, 128)
  examples:
    x: u8[3,4](3, 2, 1, 1, 4, 1, 5, 3, 1, 3, 4, 3)
---
version: 1
name: quantized_decomposed.dequantize_per_channel.default 4
system: operators
tags: [operators]
program:
  dialect: aten
  graph: |
    c_table: f32[4] = constant(table)
    c_table_3: i64[4] = constant(table_3)
    x: i8[4] = input
    dequantize_per_channel = quantized_decomposed.dequantize_per_channel.default(x, c_table, c_table_3, 0, -127, 127, i8)
    return dequantize_per_channel
  state:
    table: f32[4](1, 0.02, 0.125, 0.125)
    table_3: i64[4](0, -3, -127, -127)
  examples:
    x: i8[4](-4, 4, -3, -3)
