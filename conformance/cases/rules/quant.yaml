name: a scale of zero is reported
system: rules
program: |
  x: f32[2,3] = input
  q: i8[2,3] = quantized_decomposed.quantize_per_tensor.default(x, 0.0, 0, -128, 127, i8)
  return q
expect:
  diagnostics: [{rule: quant/scale, node: q}]
---
name: a range beyond the dtype is reported
system: rules
program: |
  x: f32[2,3] = input
  q: i8[2,3] = quantized_decomposed.quantize_per_tensor.default(x, 0.5, 0, 0, 255, i8)
  return q
expect:
  diagnostics: [{rule: quant/range, node: q}]
---
name: a zero point outside the range is reported
system: rules
program: |
  x: f32[2,3] = input
  q: i8[2,3] = quantized_decomposed.quantize_per_tensor.default(x, 0.5, 100, -8, 7, i8)
  return q
expect:
  diagnostics: [{rule: quant/zero-point, node: q}]
---
name: a pair with two scales is reported
system: rules
program: |
  x: f32[2,3] = input
  q: i8[2,3] = quantized_decomposed.quantize_per_tensor.default(x, 0.5, 0, -128, 127, i8)
  dq = quantized_decomposed.dequantize_per_tensor.default(q, 0.25, 0, -128, 127, i8)
  return dq
expect:
  diagnostics: [{rule: quant/mismatch, node: dq}]
