version: 1
name: "Conv1dUnsqueezePass stores an unsqueezed buffer in state_dict even where it is not persistent, and leaves the old one in the constants."
passes: [xnnpack]
finding:
  pass: "executorch.backends.xnnpack._passes.conv1d_unsqueeze_pass:Conv1dUnsqueezePass"
  rule: crash/exception
  reach: fails
  message: "SpecViolationError: Non-persistent buffer total is in the state dict, it should not be."
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  dialect: aten
  graph: |
    b_total: i8[1,1,1] = buffer(total, persistent=False)
    x: i8[1,1,1] = input
    dequantize_per_tensor = quantized_decomposed.dequantize_per_tensor.default(x, 0.125, -3, -128, 127, i8)
    dequantize_per_tensor_1 = quantized_decomposed.dequantize_per_tensor.default(b_total, 0.0078125, 0, -127, 127, i8)
    convolution = aten.convolution.default(dequantize_per_tensor, dequantize_per_tensor_1, None, [1], [0], [1], False, [0], 1)
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(convolution, 0.3, 0, -128, 127, i8)
    return quantize_per_tensor
  examples:
    x: i8[1,1,1]
