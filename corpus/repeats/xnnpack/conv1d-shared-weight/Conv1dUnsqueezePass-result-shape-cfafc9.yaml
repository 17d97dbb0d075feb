version: 1
name: executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass breaks result/shape
passes: [executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass]
dialect: edge
finding:
  rule: result/shape
  node: b_total
  message: "output 1 after call 1: expected [1, 1, 1], found [1, 1, 1, 1]"
  seed: 1432770454
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    b_total: i8[1,1,1] = buffer(total)
    x: i8[1,1,1] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, -3, -128, 127, i8)
    dequantize_per_tensor_1 = quantized_decomposed.dequantize_per_tensor.default(b_total, 1.0, 0, -127, 127, i8)
    convolution = aten.convolution.default(dequantize_per_tensor, dequantize_per_tensor_1, None, [1], [0], [1], False, [0], 1)
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(convolution, 0.125, 5, -128, 127, i8)
    return quantize_per_tensor, b_total
  examples:
    x: i8[1,1,1]
