version: 1
name: executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass breaks crash/exception
passes: [executorch.backends.arm._passes.convert_full_like_to_full_pass:ConvertFullLikeToFullPass]
dialect: edge
finding:
  rule: crash/exception
  message: "AssertionError: Expecting input to have dtype torch.float32, but got dtype: torch.int8"
  seed: 1001
  versions: {executorch: 1.5.1, python: 3.11.7, torch: 2.14.1+cu130, torchao: 0.18.0}
program:
  graph: |
    x: i8[1] = input
    full_like = aten.full_like.default(x, -0.25, dtype=f32)
    quantize_per_tensor = quantized_decomposed.quantize_per_tensor.default(full_like, 0.02, -3, -127, 127, i8)
    return quantize_per_tensor
  examples:
    x: i8[1]
