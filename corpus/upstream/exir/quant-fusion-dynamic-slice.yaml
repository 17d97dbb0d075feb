version: 1
name: "QuantFusionPass repairs metadata by calling the operator outside the Python dispatcher, which raises for a quantised slice of a tensor with a dynamic size."
passes: [fxsmith.upstream:portable_with_folding]
finding:
  pass: "executorch.exir.passes.quant_fusion_pass:QuantFusionPass"
  rule: crash/exception
  reach: fails
  message: "RuntimeError: Cannot call storage_offset() on tensor with symbolic sizes/strides"
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  symbols:
    s0: {min: 2, max: 8, hint: 4}
  graph: |
    x: u8[s0,1] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, 3, 0, 255, u8)
    slice_1 = aten.slice.Tensor(dequantize_per_tensor, 1, 0, 1)
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(slice_1, 0.125, 3, 0, 255, u8)
    return quantize_per_tensor
  examples:
    x: u8[4,1]
