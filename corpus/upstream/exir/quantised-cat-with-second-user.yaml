version: 1
name: "QuantFusionPass makes a cat join the quantised tensors without checking for other users, which then read quantised values."
passes: [fxsmith.upstream:portable_with_folding]
finding:
  pass: "executorch.exir.passes.quant_fusion_pass:QuantFusionPass"
  rule: result/input-mutation
  reach: wrong-result
  message: expected user input 1 after the call to have 0.5 at element 0, found 1.0; 18 of 18 elements differ
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1,1,3,3] = input
    y: f32[1,1,3,6] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, -3, -128, 127, i8)
    cat = aten.cat.default([dequantize_per_tensor, dequantize_per_tensor], 3)
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(cat, 0.125, -3, -128, 127, i8)
    return cat as input_mutation(y), quantize_per_tensor
  examples:
    x: i8[1,1,3,3]
    y: f32[1,1,3,6]
