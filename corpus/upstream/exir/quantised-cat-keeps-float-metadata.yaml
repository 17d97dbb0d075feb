version: 1
name: "QuantFusionPass makes a cat join the quantised tensors and leaves its float metadata, even when asked to repair metadata."
passes: [executorch.exir.passes.quant_fusion_pass:QuantFusionPass]
dialect: edge
finding:
  pass: "executorch.exir.passes.quant_fusion_pass:QuantFusionPass"
  rule: meta/dtype
  reach: isolated
  node: aten_cat_default
  message: expected i8[2], found f32[2]
  seed: 4
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1] = input
    y: i8[1] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, 0, -127, 127, i8)
    dequantize_per_tensor_1 = quantized_decomposed.dequantize_per_tensor.default(y, 0.125, 0, -127, 127, i8)
    cat = aten.cat.default([dequantize_per_tensor, dequantize_per_tensor_1])
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(cat, 0.125, 0, -127, 127, i8)
    return quantize_per_tensor
  examples:
    x: i8[1]
    y: i8[1]
